# Model-written. Formal: whole sentences, with greetings and courtesies.
hello: ["Boa tarde.", "Olá, bom dia!"]
"yes": ["Sim, por favor.", "Sim."]
"no": ["Não, obrigado.", "Não é necessário."]
accept: ["Sim, está correto.", "Pode confirmar, por favor.", "Está tudo certo, pode prosseguir."]
thanks: ["Muito obrigado pela atenção."]
reset: ["Desculpe, podemos recomeçar do início?", "Gostaria de reiniciar o atendimento."]
to_the_staff: ["Boa tarde. Agradeço o retorno.", "Gostaria de esclarecer um ponto com você."]
fix_everything: ["Não foi isso que solicitei. Cancele, por favor."]
day: ["No dia {day.day} de {month}.", "Seria para {day:%d/%m/%Y}."]
fix_day: ["Perdão, informei a data errada. O correto é {day.day} de {month}.", "Na verdade, a data correta é {day:%d/%m}.", "Gostaria de alterar a data para {day.day} de {month}."]
email: ["Meu e-mail é {email}", "Pode anotar: {email}"]
fix_email: ["Há um erro no e-mail. O correto é {email}"]

Stilo: Stilo
Alexa: Alexa
Hidromassagem: Hidromassagem
Chalé: Chalé
Presidencial: Presidencial
2 horas: duas horas
4 horas: quatro horas
pernoite: pernoite
book: ["Boa tarde. Gostaria de fazer uma reserva, por gentileza.", "Olá! Gostaria de reservar a suíte {suite} para o dia {day.day} de {month}, às {hour}h.", "Prezados, há disponibilidade da suíte {suite} em {day:%d/%m}?"]
book_nights: ["Boa tarde. Gostaria de reservar o {suite} de {day:%d/%m} a {leaving:%d/%m}.", "Olá, tenho interesse em me hospedar no {suite}."]
suite: ["Prefiro a {suite}.", "A suíte {suite}, por favor."]
time: ["Devo chegar às {hour}:00.", "Por volta das {hour} horas."]
period: ["O período de {period}, por favor.", "Será {period}."]
nights: ["Sairemos no dia {leaving.day}.", "Serão {nights} diárias."]
fix_suite: ["Pensando melhor, prefiro a suíte {suite}."]
fix_time: ["Poderia alterar o horário para as {hour}:00?"]
fix_period: ["O período correto é {period}."]
fix_nights: ["Corrigindo: a saída será em {leaving:%d/%m}."]
paid: ["Pagamento efetuado.", "Acabei de realizar o Pix. Poderia verificar?"]
give_up: ["Infelizmente surgiu um imprevisto e terei que desistir.", "Prefiro cancelar, obrigado."]
move: ["Gostaria de alterar minha reserva para o dia {day:%d/%m}, no período de {period}."]
cancel: ["Infelizmente preciso cancelar a reserva que fiz.", "Solicito o cancelamento da reserva, por favor."]
accept_cancel: ["Sim, por favor.", "Confirmo."]
new_pix: ["Poderia gerar um novo Pix, por favor?"]
code_refused: ["O meu banco não aceitou o código. Poderia reenviar?"]

Santa Teresa a pé: [o passeio Santa Teresa a pé]
Trilha da Pedra Bonita: [a Trilha da Pedra Bonita]
Escuna em Paraty: [o passeio de escuna em Paraty]
Museu do Amanhã: [a visita ao Museu do Amanhã]
book_tour: ["Bom dia. Gostaria de agendar {tour}.", "Olá! Tenho interesse em reservar {tour} para {day.day} de {month}.", "Gostaria de conhecer os passeios disponíveis."]
tour: "Gostaria de fazer {tour}."
guide: ["Prefiro ir com {guide}."]
option: "A opção {option_lower}, por favor."
departure: ["Dia {day.day} de {month}, na saída das {hour}h."]
departure_time: ["Às {hour}:00, por favor."]
party_1_0: [Apenas um adulto]
party_2_0: [Seremos dois adultos]
party_2_1: [Dois adultos e uma criança]
party: "{party}."
traveller: ["{name}, CPF {cpf}, nascimento em {birthday:%d/%m/%Y}, sexo {gender}.", "{name}, titular do CPF {cpf}, com nascimento em {birthday:%d/%m/%Y}, do sexo {gender}.", "{name}, portador do CPF {cpf}, nascido em {birthday:%d/%m/%Y}, sexo {gender}."]
travellers: "{travellers}"
fix_tour: ["Na verdade, eu gostaria de fazer {tour}."]
fix_guide: ["Gostaria de trocar o guia para {guide}."]
fix_option: ["A opção correta é {option_lower}."]
fix_departure_time: ["O horário correto é {hour}:00."]
fix_travellers: ["Os dados corretos são:\n{travellers}"]

request: ["Bom dia. Gostaria de solicitar uma declaração de hospedagem.", "Prezados, necessito de uma declaração de que me hospedei aí. Meu nome é {name}.", "Poderiam emitir uma declaração referente à minha estadia?"]
left_on: ["Saí no dia {day.day} de {month}.", "{day:%d/%m/%Y}"]
register: ["Bom dia. Gostaria de me cadastrar como cliente.", "Olá, como procedo para abrir um cadastro com vocês?"]
registration_data: ["Nome: {name}\nE-mail: {email}\nCPF: {cpf}\nEndereço: {street}, {number}\nCidade: {city}/{state}\nCEP: {cep}", "Meu nome é {name}, CPF {cpf}, e-mail {email}. Resido na {street}, nº {number}, {city} - {state}, CEP {cep}."]
name: "Meu nome completo é {name}."
document: "Meu CPF é {cpf}."
address: "Resido na {street}, {number}."
city: "Cidade de {city}, {state}."
cep: "O CEP é {cep}."
fix_name: "O nome correto é {name}."
fix_document: "O CPF correto é {cpf}."
fix_phone: "Por favor, use este mesmo número de WhatsApp como telefone."
fix_address: "Por favor, corrija o endereço: {street}, {number}."
fix_city: "A cidade correta é {city}, {state}."
fix_cep: "O CEP correto é {cep}."

shoes: [tênis para trilha]
shirt: [camiseta com proteção UV]
backpack: [mochila impermeável]
bandana: [bandana tubular]
hat: [chapéu de palha]
water_shoes: [sapatilha de neoprene]
find_product: ["Boa tarde. Vocês trabalham com {product}?", "Gostaria de saber o valor de {product}, por favor.", "Estou à procura de {product}."]
buy: ["Boa tarde. Gostaria de comprar {count} camisetas tamanho {size} e uma bandana {colour}.", "Prezados, desejo encomendar {count} camisetas no tamanho {size}, além de uma bandana {colour}.", "Solicito {count} unidades da camiseta, tamanho {size}, e 1 unidade da bandana {colour}."]
that_is_all: ["Não, obrigado. Pode finalizar.", "É só isso, por favor.", "Pode encerrar o pedido."]
buyer: "Meu nome é {name} e meu e-mail é {email}"
size: ["Tamanho {size}, por favor.", "Todas no tamanho {size}."]
colour: "Prefiro a {colour}."
fix_items: "Por favor, altere a camiseta para {count} unidades."
track_order: ["Boa tarde. Gostaria de saber o andamento da minha compra.", "Poderiam me informar o código de rastreamento do meu pedido?"]
order_number: "O número do pedido é {order}."

ask_parking: ["Vocês dispõem de estacionamento para hóspedes?"]
ask_pets: ["É permitida a entrada de animais de pequeno porte?", "Posso levar minha cachorrinha?"]
ask_breakfast: ["Em que horário é servido o café da manhã?"]
ask_wifi: ["As suítes possuem acesso à internet sem fio?", "Há Wi-Fi disponível?"]
ask_address: ["Poderia me informar a localização de vocês?"]
ask_instalments: ["É possível parcelar no cartão de crédito?"]
ask_exchanges: ["Qual é o prazo para troca de mercadorias?"]
ask_rain: ["Em caso de chuva, como fica o passeio?"]

person: ["Gostaria de ser atendido por uma pessoa, por favor.", "Poderia me transferir para a recepção?"]
emergency: ["É uma emergência: estamos sem energia no quarto e há cheiro de queimado.", "Preciso de ajuda urgente, o sistema de vocês está fora do ar."]
see_data: ["Gostaria de saber quais informações pessoais vocês armazenam a meu respeito."]
erase_data: ["Solicito a exclusão dos meus dados pessoais, conforme a LGPD.", "Por favor, removam minhas informações do sistema."]
