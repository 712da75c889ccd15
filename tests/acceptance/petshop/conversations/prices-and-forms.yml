- name: a price that many rows have is listed, and leads to its form
  steps:
    - {say: "oi qto ta o banho?", has: [do Pet Shop, "Banho porte pequeno: R$ 55,00", "R$ 160,00", Agendamento], lacks: ["Serviço:"]}
    - {say: "é pequeno, um yorkshire", has: ["Qual é o *nome do pet*?"]}
    - {say: "Bob, é um labrador", has: [Qual é o *dia*]}
    - {say: "qto fica?", has: ["R$ 55,00"], lacks: ["R$ 95,00"]}
    - {say: "sexta cedo", has: [Manhã, busque]}
    - {say: "Qual é o valor desse serviço?", has: ["R$ 20,00"]}
    - {say: "Sim, podem buscar.", has: ["Nome do pet: Bob\n", "Serviço: Banho\n", "Leva e traz: Sim", 12/03/2027]}
    - {say: "Por favor, altere para sábado, pois na sexta terei um compromisso.", has: [13/03/2027]}
- name: whom it is for narrows the rows only if the table knows it
  steps:
    - {say: "quanto fica banho e tosa pra um shih tzu de 6kg?", has: ["R$ 95,00", "R$ 120,00", "R$ 160,00"], lacks: ["R$ 55,00"]}
    - {say: "e quanto custa o banho pro meu gato?", has: ["R$ 85,00"], lacks: ["R$ 55,00"]}
- name: a day after a price takes up the offer
  steps:
    - {say: "preciso dar a v10 no meu filhote, quanto é?", has: ["R$ 110,00", Consulta ou vacina]}
    - {say: "pode ser sabado?", has: [13/03/2027]}
    - {say: "Paulo Henrique, o cachorro é o Zeca", has: ["Nome do pet: Zeca"]}
- name: an order in one message is not typed again
  steps:
    - {say: "manda 2 sacos de premier gatos 7,5kg na rua conde de bonfim 455 ap 302, pago no pix", has: ["R$ 215,00"]}
    - say: "isso, pode mandar"
      has: ["Ração: Premier gatos 7,5 kg", "Quantidade: 2", "Endereço: rua conde de bonfim 455 ap 302", "Pagamento: Pix"]
    - {say: "qto da o total?", has: ["Ração Premier gatos 7,5 kg: R$ 215,00"], lacks: [Golden]}
- name: talk is no name
  steps:
    - {say: "quero agendar banho e tosa", has: [nome do pet]}
    - {say: "sim. quero marcar pra amanha de tarde", has: [11/03/2027, "Qual é o *nome do pet*?"]}
- name: a row does not answer what comes after it
  steps:
    - {say: "qual valor do corte de unhas", has: ["R$ 20,00"], lacks: [solicitação]}
    - {say: "blz, posso levar amanha umas 10h?", lacks: ["R$ 20,00"], handoff: maybe}
- name: a card is among the ways to pay
  steps:
    - {say: "vcs aceitam cartao ai?", has: [crédito]}
- name: of two forms that take a day, a bare wish to book is for the diary's
  steps:
    - {say: "oi, quero marcar pra sabado entao", has: [Agendamento de banho e tosa, 13/03/2027]}
