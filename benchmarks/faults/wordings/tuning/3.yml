# Model-written. Chatty: spoken Portuguese, with reasons nobody asked for, laughter and emoji.
hello: ["oiii tudo bem? 😊", "e aí, beleza?"]
"yes": ["quero sim!", "sim sim", "opa, pode ser"]
"no": ["não não, tá tranquilo", "ah não, valeu"]
accept: ["isso aí, pode mandar ver", "perfeito! 😍", "tá certinho, pode fechar", "show, é isso mesmo"]
thanks: ["valeu demais, viu! 🙏"]
reset: ["ai me enrolei toda kkk vamos começar de novo", "esquece tudo, bora do começo"]
to_the_staff: ["oii que bom que apareceu alguém kkk", "então, deixa eu te explicar"]
fix_everything: ["ih não era nada disso kkk cancela"]
day: ["vai ser {weekday}, dia {day.day} de {month}", "a gente tava pensando no dia {day:%d/%m}"]
fix_day: ["ih viajei, é dia {day.day} de {month} kkk"]
email: ["é {email} 😉", "anota aí {email}"]
fix_email: ["opa digitei o email errado, o certo é {email}"]

Stilo: stilo
Alexa: [alexa]
Hidromassagem: [de hidro, com banheira]
Chalé: [chalé, chalezinho]
Presidencial: presidencial
2 horas: [2 horinhas, duas horas]
4 horas: [4 horas, quatro horinhas]
pernoite: [a noite toda, pernoite]
book: ["oii! é nosso aniversário de namoro e eu queria reservar um quarto 🥰", "e aí, queria pegar a suíte {suite} dia {day.day} de {month}, a gente chega umas {hour12} da noite", "oi gente|consigo uma suíte {suite} pro dia {day:%d/%m}?"]
book_nights: ["oii, queria passar uns dias no {suite} com meu marido", "e aí! rola o {suite} dia {day.day} de {month}? seriam {nights} noites"]
suite: ["acho que vou na {suite}", "ah, a {suite} né"]
time: ["lá pelas {hour12} da noite", "a gente chega {hour}h mais ou menos"]
period: ["vamos ficar {period}", "{period} tá ótimo"]
nights: ["a gente fica {nights} noites", "vamos embora dia {leaving:%d/%m}"]
fix_suite: ["ah pera, meu namorado prefere a {suite}, troca pra mim?"]
fix_time: ["ih, melhor {hour12} da noite, dá pra mudar?"]
fix_period: ["não, a gente quer ficar {period}"]
fix_nights: ["ah não, são {nights} noites, contei errado kkk"]
paid: ["prontinho, acabei de pagar 😊", "já mandei o pix, vê aí se caiu"]
give_up: ["ai, mudei de ideia, não vou mais querer não 😕", "putz não vai rolar mais, pode cancelar"]
move: ["ai, deu um problema aqui, dá pra mudar pra {day:%d/%m}, {period}? 🙏"]
cancel: ["poxa, a gente não vai mais poder ir 😕 tem como cancelar?"]
accept_cancel: ["pode cancelar sim, obrigada", "sim, pode"]
new_pix: ["ai, me manda um pix novo que eu pago de novo 😅"]
code_refused: ["ué, o banco tá dizendo que esse código não vale"]

Santa Teresa a pé: [aquele passeio a pé em santa teresa]
Trilha da Pedra Bonita: [a trilha da pedra bonita]
Escuna em Paraty: [o passeio de barco em paraty, a escuna]
Museu do Amanhã: [o museu do amanhã]
book_tour: ["oii, tô de férias e queria muito fazer {tour} 😍", "e aí, dá pra marcar {tour} pro dia {day.day} de {month}?", "oi gente, queria marcar um passeio"]
tour: "quero {tour}!"
guide: ["vou com {guide}, gostei"]
option: "prefiro {option_lower}"
departure: ["dia {day.day} de {month}, pode ser o das {hour}"]
departure_time: ["o das {hour} tá ótimo"]
party_1_0: [vou só eu mesmo]
party_2_0: [eu e mais um adulto, nós dois]
party_2_1: ["somos 2 adultos e uma criança", "nós dois e a pequena"]
party: "{party}"
traveller: ["{name}, cpf {cpf}, nasceu em {birthday:%d/%m/%Y}, {gender}", "{name}, o cpf é {cpf} e o niver {birthday:%d/%m/%Y}, {gender}"]
travellers: "{travellers}"
fix_tour: ["não não, eu queria {tour}"]
fix_guide: ["ah, eu queria ir com {guide}"]
fix_option: ["ah não, é {option_lower}"]
fix_departure_time: ["ih, é o das {hour}h"]
fix_travellers: ["ih saiu errado, olha:\n{travellers}"]

request: ["oii, o RH tá me cobrando uma declaração de hospedagem kkk", "gente preciso de uma declaração que fiquei hospedada aí", "oi, fiquei aí mês passado e preciso de uma declaração pro trabalho"]
left_on: ["a gente foi embora dia {day.day} de {month}"]
register: ["oii, uma amiga indicou vocês e eu queria fazer meu cadastro", "e aí, quero virar cliente, como me cadastro?"]
registration_data: ["então, eu sou {name}, meu email é {email} e o cpf é {cpf}", "claro! {name}, {email}, cpf {cpf}, moro na {street} {number} em {city}, cep {cep}"]
name: "me chamo {name}"
document: "meu cpf é {cpf}"
address: "moro na {street}, número {number}"
city: "aqui em {city}, {state}"
cep: "o cep é {cep}"
fix_name: "meu nome saiu errado kkk é {name}"
fix_document: "o cpf tá errado, é {cpf}"
fix_phone: "o telefone é esse aqui mesmo do whats"
fix_address: "ih errei o número da casa, é {street}, {number}"
fix_city: "não, eu moro em {city}, {state}"
fix_cep: "o cep certo é {cep}"

shoes: [um tênis pra fazer trilha]
shirt: [aquela camiseta de proteção solar, camiseta uv]
backpack: [uma mochila que não molha, uma mochila]
bandana: [uma bandana]
hat: [um chapéu de palha]
water_shoes: [sapatilha de neoprene]
find_product: ["oii, tô precisando de {product}, vocês têm?", "e aí, quanto tá saindo {product}?", "queria comprar {product} pro meu irmão"]
buy: ["oii, vou querer {count} camisetas {size} e uma bandana {colour} tbm 😍", "e aí, separa pra mim {count} camisetas e uma bandana {colour}", "anota meu pedido: {count} camisetas {size} e uma bandana {colour} 😍", "to precisando de umas {count} camisetas {size} pra viagem e uma bandana {colour}"]
that_is_all: ["por hoje é só isso kkk", "não não, pode fechar", "acho que é isso"]
buyer: "me chamo {name}, anota aí {email}"
size: ["pode ser {size}", "acho que {size} serve", "pode mandar {size} mesmo kkk"]
colour: "ah, a {colour} né"
fix_items: "ih, na verdade são {count} camisetas kkk"
track_order: ["oii, fiz uma comprinha semana passada e tô ansiosa kkk já enviaram?", "e aí, queria saber por onde anda minha encomenda"]
order_number: "acho que é {order}"

ask_parking: ["ah, e vou de carro, tem onde parar aí?"]
ask_pets: ["posso levar meu gatinho junto? 🐱"]
ask_breakfast: ["e o café da manhã, vai até que horas? sou dorminhoca kkk"]
ask_wifi: ["pega wifi aí? preciso trabalhar um pouquinho"]
ask_address: ["onde que vocês ficam mesmo?"]
ask_instalments: ["dá pra dividir no cartão? tô meio apertada kkk"]
ask_exchanges: ["se eu comprar e não servir, consigo trocar depois?"]
ask_rain: ["e se cair o maior toró no dia do passeio, como faz?"]

person: ["nada contra robô kkk mas queria falar com gente de verdade", "tem alguém aí da equipe pra falar comigo?"]
emergency: ["gente pelo amor de deus é urgente, o chuveiro tá soltando fumaça", "preciso de ajuda agora, é emergência, fiquei trancada pra fora"]
see_data: ["fiquei curiosa, o que vocês sabem sobre mim?", "vocês guardam algum dado meu? quais?"]
erase_data: ["olha, queria que vocês apagassem tudo que têm sobre mim", "não quero mais meus dados aí não, pode apagar?"]
