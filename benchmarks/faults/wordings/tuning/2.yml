# Model-written. Terse: a few words at a time, and buttons where there are any.
hello: [Olá, Oi]
"yes": [Sim, Quero]
"no": [Não]
accept: [Confirmo, Certo, Ok, Fechado]
thanks: [Obrigada]
reset: [Recomeçar, Do zero]
to_the_staff: [Oi, Preciso de ajuda]
fix_everything: [Errado. Cancelar]
day: ["{day:%d/%m}", "{day:%d-%m}"]
fix_day: ["Data errada. {day:%d/%m}", "Data: {day:%d/%m}"]
email: "{email}"
fix_email: ["Corrigir email {email}"]

Stilo: Stilo
Alexa: Alexa
Hidromassagem: [Hidro, Hidromassagem]
Chalé: Chalé
Presidencial: Presidencial
2 horas: [2h, 2 horas]
4 horas: [4h, 4 horas]
pernoite: Pernoite
book: [Reserva, "Reservar {suite}", "{suite} {day:%d/%m} {hour}:00 {period}"]
book_nights: ["Reservar {suite}", "{suite} {day:%d/%m} a {leaving:%d/%m}"]
suite: "{suite}"
time: ["{hour}:00", "{hour}"]
period: "{period}"
nights: ["{leaving:%d/%m}", "{nights} diárias"]
fix_suite: ["Trocar suíte. {suite}"]
fix_time: ["Horário {hour}:00"]
fix_period: ["Período {period}"]
fix_nights: ["Saída {leaving:%d/%m}"]
paid: [Pago, Feito o pix]
give_up: [Desisto, Cancelar]
move: ["Remarcar: {day:%d/%m}, {period}"]
cancel: [Cancelar reserva]
accept_cancel: [Sim, Pode]
new_pix: ["Novo pix"]
code_refused: [Código inválido]

Santa Teresa a pé: Santa Teresa
Trilha da Pedra Bonita: Pedra Bonita
Escuna em Paraty: Escuna Paraty
Museu do Amanhã: Museu do Amanhã
book_tour: [Passeios, "Passeio {tour}", "Reservar {tour} {day:%d/%m}"]
tour: "{tour}"
guide: "{guide}"
option: "{option}"
departure: ["{day:%d/%m} {hour}:00"]
departure_time: ["{hour}:00"]
party_1_0: ["1", 1 adulto]
party_2_0: [2 adultos, Casal]
party_2_1: [2 adultos + 1 criança]
party: "{party}"
traveller: ["{name} / {cpf} / {birthday:%d/%m/%y} / {letter}", "{name}\n{cpf}\n{birthday:%d/%m/%Y}\n{gender}"]
travellers: "{travellers}"
fix_tour: ["Trocar passeio. {tour}"]
fix_guide: ["Guia {guide}"]
fix_option: ["{option}"]
fix_departure_time: ["Horário {hour}:00"]
fix_travellers: ["Corrigir:\n{travellers}"]

request: ["Declaração de hospedagem", "Comprovante de estadia"]
left_on: "{day:%d/%m}"
register: [Cadastro, Novo cadastro]
registration_data: ["{name}", "{name}\n{cpf}\n{email}\n{street} {number}\n{cep}"]
name: "{name}"
document: "{cpf}"
address: "{street}, {number}"
city: "{city}-{state}"
cep: "{cep}"
fix_name: "Nome {name}"
fix_document: "CPF {cpf}"
fix_phone: "Telefone é este"
fix_address: "Número errado. {street}, {number}"
fix_city: "Cidade {city}-{state}"
fix_cep: "CEP {cep}"

shoes: [Tênis]
shirt: [Camiseta]
backpack: [Mochila]
bandana: [Bandana]
hat: [Chapéu]
water_shoes: [Sapatilha neoprene]
find_product: ["{product} preço", "Tem {product}?", "{product}"]
buy: ["{count} camisetas {size}, 1 bandana {colour}", "Quero {count} camisetas e 1 bandana", "Pedido: {count} camisetas {size}, 1 bandana {colour}", "Camiseta {size} {count}, bandana {colour} 1"]
that_is_all: [Não, Fechar]
buyer: "{name}, {email}"
size: "{size}"
colour: "{colour}"
fix_items: ["São {count} camisetas", "Camisetas: {count}"]
track_order: [Rastreio, Status pedido, "Meu pedido. {email}"]
order_number: ["#{order}", "{order}"]

ask_parking: ["Estacionamento?", "Tem garagem?"]
ask_pets: ["Aceita cachorro?", "Pet pode?"]
ask_breakfast: ["Horário café da manhã", "Café incluso?"]
ask_wifi: ["Wifi?", "Senha do wi-fi"]
ask_address: [Endereço, Localização]
ask_instalments: ["Parcela?", Formas de pagamento]
ask_exchanges: [Prazo de troca, "Faz troca?"]
ask_rain: ["Passeio com chuva?"]

person: [Atendente, Humano, Falar com gerente]
emergency: [Emergência, Urgente!!]
see_data: [Ver meus dados, Meus dados salvos]
erase_data: [Excluir meus dados, Deletar meu histórico]
