# Model-written. What any of the four writes after the bot missed the first try.
"yes": sim
"no": não
accept: sim
book: "quero reservar a suíte {suite} no dia {day:%d/%m} às {hour}h"
book_nights: "quero reservar o {suite} do dia {day:%d/%m} ao dia {leaving:%d/%m}"
day: "dia {day:%d/%m/%Y}"
time: "às {hour}:00"
nights: "saída dia {leaving:%d/%m/%Y}"
fix_day: "mudar o dia para {day:%d/%m/%Y}"
fix_time: "mudar o horário para {hour}:00"
fix_suite: "mudar a suíte para {suite}"
fix_nights: "mudar a saída para {leaving:%d/%m/%Y}"
paid: já paguei o pix
give_up: quero cancelar
move: "quero mudar minha reserva para o dia {day:%d/%m/%Y}, {period}"
cancel: quero cancelar minha reserva
accept_cancel: sim
email: "{email}"
book_tour: "quero reservar um passeio: {tour}"
departure: "dia {day:%d/%m/%Y} às {hour}:00"
party: "{adults} adultos e {children} crianças"
request: preciso de uma declaração de hospedagem
left_on: "{day:%d/%m/%Y}"
register: quero fazer um cadastro
name: "nome: {name}"
document: "CPF: {cpf}"
address: "endereço: {street}, {number}"
city: "cidade: {city}, estado: {state}"
cep: "CEP: {cep}"
find_product: "quero comprar {product} na loja"
buy:
  - "quero comprar {count} camisetas {size} e 1 bandana {colour}"
  - "quero fazer um pedido: {count} camisetas tamanho {size} e 1 bandana cor {colour}"
that_is_all: só isso
buyer: "nome: {name}, e-mail: {email}"
size: "tamanho {size}"
colour: "{colour}"
fix_items: "quero {count} camisetas {size}"
track_order: quero rastrear meu pedido
ask_parking: vocês têm estacionamento?
ask_pets: vocês aceitam animais?
ask_breakfast: que horas é o café da manhã?
ask_wifi: tem wi-fi na suíte?
ask_address: qual o endereço de vocês?
ask_instalments: posso parcelar no cartão?
ask_exchanges: como funciona a troca de produtos?
ask_rain: o passeio acontece se chover?
person: quero falar com um atendente
see_data: quero saber quais dados meus vocês guardam
erase_data: quero que apaguem os meus dados
