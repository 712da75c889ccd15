- name: who comes along is counted once, and a question may move the stay
  steps:
    - {say: "vou com meu cachorro, família de 13 a 15 de setembro 2 adultos", has: [Taxa de pet]}
    - {say: "Ana Reis", has: ["R$ 1.040,00"]}
    - {say: "minha mãe vai junto, seremos 3", has: [3 adultos, "R$ 1.220,00"]}
    - {say: "da pra ficar ate quinta?", has: [16/09, "R$ 1.830,00"]}
    - {say: "sim", pix: "915.00"}
    - {pay: true, unprompted: [confirmada]}
    - {say: "chego só la pelas 23h, tem problema?", has: [mais tarde], lacks: [Sua pergunta], handoff: maybe}
    - {say: "da pra ficar ate sexta?", has: [17/09, mudança]}
- name: a month has its own price, and keeps the days that follow
  steps:
    - {say: "quanto é o chalé em julho", has: ["R$ 800,00"], lacks: ["R$ 650,00", "R$ 750,00"]}
    - {say: "dia 12 a 15", has: [12/07, 15/07]}
- name: no total is promised before the ages
  steps:
    - {say: "quero reservar de 14 a 16 de junho, eu minha esposa e 2 crianças", has: ["a partir de R$ 960,00", idade]}
- name: different rooms are booked one at a time
  steps:
    - say: "somos 7 adultos, de 21 a 23 de junho tem?"
    - {say: "nao da pra ser o familia e um standard?", has: [uma reserva por vez]}
- name: a package is asked about by its name
  steps:
    - {say: "tem pacote pro reveillon?", has: ["R$ 3.200,00"]}
    - {say: "quanto é o pacote de réveillon", has: ["R$ 3.200,00"]}
- name: a closure of every room names none
  steps:
    - {say: "tem vaga 4 a 6 de maio? casal", has: [não temos reservas (Reforma)]}
