- name: a name beside the request is kept, and talk is no part of a value
  steps:
    - {say: "quero agendar avaliação sexta de manhã, meu nome é Carla Mendes, tenho amil", has: [Carla Mendes, convênio]}
    - {say: "ja falei, amil", has: ["Convênio: amil\n"]}
- name: a wish to book needs none of the form's words, and an hour is a part of the day
  steps:
    - {say: "atendem criança de 5 anos?", has: [3 anos]}
    - {say: "que bom! queria marcar pra ele então, terça q vem, depois das 14h", has: [16/03/2027, Tarde], lacks: [Convênio]}
- name: a row does not say how to pay
  steps:
    - {say: "qnt custa clareamento?", has: ["R$ 900,00", "R$ 550,00", Agendamento]}
    - {say: "o a laser parcela?", lacks: ["R$ 900,00"], handoff: maybe}
- name: the team hears of a missed appointment
  steps:
    - {say: "tenho consulta amanha 10h mas n vou conseguir ir", has: [equipe], lacks: [Agendamento], handoff: needs_person}
- name: the owner's deadline answers how long it takes
  steps:
    - {say: "preciso do recibo pro imposto de renda", has: [nome completo]}
    - {say: "Ana Lima. demora quanto tempo pra chegar?", has: [3 dias úteis, CPF]}
- name: an article on moving an appointment does not keep the notice from the team
  steps:
    - {say: "preciso desmarcar meu horario de amanha", has: [já passei], handoff: needs_person}
