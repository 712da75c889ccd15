# Model-written. Hurried: lower case, abbreviations, no accents, several messages in a row (parted by |).
hello: [oi, opa, "oi boa tarde"]
"yes": [sim, s, pode]
"no": [nao, n, nao precisa]
accept: [sim, isso, pode sim, blz pode fazer]
thanks: [vlw, obg]
reset: [reinicia ai, "comeca de novo pfv"]
to_the_staff: [oi td bem, "queria ver um negocio com vc"]
fix_everything: ["nao eh isso, cancela"]
day: ["dia {day:%d/%m}", "{day.day}/{day.month}"]
fix_day: ["errei o dia eh {day:%d/%m}", "nao, dia {day:%d/%m}", "nao era esse dia, {day:%d/%m}"]
email: ["{email}"]
fix_email: ["email ta errado eh {email}"]

Stilo: [stilo, estilo]
Alexa: alexa
Hidromassagem: [hidro]
Chalé: chale
Presidencial: presidencial
2 horas: [2hs, 2 hrs]
4 horas: [4hs, 4 hrs]
pernoite: [pernoite]
book: ["oi|queria reserva uma suite", "opa|tem {suite} pro dia {day:%d/%m}?|umas {hour}h", "qro a {suite} dia {day:%d/%m} {hour}h {period}"]
book_nights: ["oi|queria reserva o {suite}", "tem {suite} pro dia {day:%d/%m}? {nights} noites"]
suite: ["{suite}", "a {suite} msm"]
time: ["{hour}h", "umas {hour}hs"]
period: ["{period}", "{period} msm"]
nights: ["{nights} noites"]
fix_suite: ["nao eh a {suite} q eu qro", "troca pra {suite}"]
fix_time: ["muda pra {hour}h pfv"]
fix_period: ["eh {period}"]
fix_nights: ["sao {nights} noites na vdd"]
paid: [paguei, ja fiz o pix, "pix feito"]
give_up: ["deixa pra la nao vou querer mais", "cancela ai pfv"]
move: ["preciso muda minha reserva pro dia {day:%d/%m}, {period}", "troca a reserva pra {day:%d/%m} {period} pfv"]
cancel: ["nao vou mais consegui ir, cancela a reserva", "qro cancelar minha reserva"]
accept_cancel: [sim, pode cancelar, "isso, cancela"]
new_pix: ["manda outro pix entao"]
code_refused: ["o codigo nao ta indo"]

Santa Teresa a pé: [passeio de santa teresa]
Trilha da Pedra Bonita: [trilha da pedra bonita, pedra bonita]
Escuna em Paraty: [escuna]
Museu do Amanhã: [museu do amanha]
book_tour: ["oi|qro reservar {tour}", "queria fazer {tour} dia {day:%d/%m}", "vcs tem passeio?"]
tour: "{tour}"
guide: ["{guide}", "pode ser {guide}"]
option: "{option_lower}"
departure: ["{day:%d/%m} as {hour}h"]
departure_time: ["{hour}h"]
party_1_0: [so eu]
party_2_0: [2 adultos, somos 2]
party_2_1: ["2 adultos 1 crianca", "nos 2 e 1 crianca"]
party: "{party}"
traveller: ["{name_lower} {cpf_digits} {birthday:%d/%m/%Y} {gender}"]
travellers: "{travellers}"
fix_tour: ["nao, eh {tour}"]
fix_guide: ["qro com {guide}"]
fix_option: ["eh {option_lower}"]
fix_departure_time: ["muda pra {hour}h"]
fix_travellers: ["ta errado os dados\n{travellers}"]

request: ["oi|preciso d uma declaracao de hospedagem", "me manda uma declaracao da estadia pfv", "declaracao de hospedagem no cpf {cpf_digits}", "comprovante de hospedagem pfv"]
left_on: ["{day.day}/{day.month}", "sai dia {day:%d/%m}"]
register: ["oi|qro fazer cadastro", "como faco p me cadastrar"]
registration_data: ["{name_lower}\n{email}\n{cpf_digits}", "{name_lower} cpf {cpf_digits} {email}"]
name: "{name_lower}"
document: "cpf {cpf_digits}"
address: "{street} {number}"
city: "{city} {state}"
cep: "cep {cep_digits}"
fix_name: "meu nome eh {name}"
fix_document: "cpf ta errado eh {cpf_digits}"
fix_phone: "o tel eh esse msm do zap"
fix_address: "errei o numero eh {street} {number}"
fix_city: "a cidade eh {city} {state}"
fix_cep: "cep eh {cep_digits}"

shoes: [tenis, tenis de trilha]
shirt: [camiseta uv]
backpack: [mochila]
bandana: [bandana]
hat: [chapeu de palha]
water_shoes: [sapatilha neoprene]
find_product: ["oi|vcs tem {product}?", "qto ta {product}", "tem {product} ai"]
buy: ["qro {count} camiseta {size} e 1 bandana {colour}", "oi|me ve {count} camisetas e uma bandana", "{count}x camiseta {size}, 1x bandana {colour}", "bota ai {count} camiseta {size} + 1 bandana {colour}", "me arruma {count} camiseta e 1 bandana {colour}"]
that_is_all: ["so isso", "nao, pode fechar", "pronto", "ja deu"]
buyer: "{name_lower} {email}"
size: ["{size}", "{size} msm", "{size} pra todas"]
colour: "{colour}"
fix_items: ["errei sao {count} camiseta {size}", "diminui pra {count} camiseta", "eh {count} camiseta"]
track_order: ["oi|comprei um negocio no site e queria saber onde ta", "kd meu pedido", "meu pedido ja saiu?"]
order_number: "{order}"

ask_parking: ["tem onde deixa o carro?", "tem estacionamento ai"]
ask_pets: ["pode leva cachorro?", "aceita pet"]
ask_breakfast: ["q hrs eh o cafe", "tem cafe da manha incluso"]
ask_wifi: ["tem wifi?", "tem internet no quarto"]
ask_address: ["onde vcs ficam", "manda o endereco"]
ask_instalments: ["parcela no cartao?", "da p pagar no credito"]
ask_exchanges: ["se nao servir da p trocar?", "qual o prazo p troca"]
ask_rain: ["e se chover no dia do passeio", "chovendo tem passeio?"]

person: ["oi|qro falar com alguem", "tem atendente ai", "me passa p um humano"]
emergency: ["urgente a porta do quarto travou to preso aqui", "socorro ta vazando agua no quarto todo urgente"]
see_data: ["q dados meus vcs tem ai", "qro ver meus dados"]
erase_data: ["apaga meus dados", "exclui td q vcs tem meu ai"]
