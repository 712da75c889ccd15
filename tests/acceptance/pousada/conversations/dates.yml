- name: a passing now moves no stay
  steps:
    - say: "quero 2 família de 16 a 18/04 4 adultos nome Juliana Prado"
    - {say: "so 1 quarto agora", has: [16/04, 18/04, "R$ 1.440,00"], lacks: [10/03]}
- name: a number after two weekdays dates the one that it can
  steps:
    - {say: "so sabado pra domingo dia 20 qnt fica o chale", has: [20/03, mínimo de 2], lacks: [13/03]}
- name: a weekend starts on Friday or Saturday, and comes before the prices
  steps:
    - {say: "tem vaga pra esse fds? casal", has: [1. sexta, 2. sábado], lacks: ["R$ 320,00", domingo]}
    - {say: "o standard quanto fica sexta a domingo", has: ["R$ 760,00"], lacks: [Chalé]}
    - {say: "sim", has: [nome]}
- name: a holiday places the weekdays of another clause
  steps:
    - {say: "e tem vaga na pascoa? sexta a domingo", has: [26/03, 28/03], lacks: [12/03, equipe]}
- name: bare numbers correct the dates
  steps:
    - say: "standard de 2 a 4 de abril"
    - {say: "nao é essa semana, é 16 a 18", has: [16/04, 18/04]}
- name: a closed weekend gives way to the next
  steps:
    - {say: "queria ir no fds do dia das maes", has: [07/05, 08/05]}
    - {say: "standard de sexta a domingo", has: [Reforma, 14/05, 16/05]}
    - {say: "e no fds seguinte?", has: [14/05, 16/05], lacks: [13/03]}
- name: a closed day is told before any price
  steps:
    - {say: "quero reservar dia 5 de maio", has: [Reforma], lacks: [Qual quarto]}
- name: the following weekend counts from a paid stay
  steps:
    - say: "chale de 9 a 11 de abril 2 adultos nome Rafael Souza"
    - {say: "sim", pix: "750.00"}
    - {pay: true, unprompted: [confirmada]}
    - {say: "queria trocar pro fds seguinte", has: [16/04, 18/04, mudança]}
- name: a holiday inside a package is the package
  steps:
    - {say: "qnt ta o pacote de ano novo", has: ["R$ 3.200,00"], lacks: ["R$ 320,00"]}
- name: dates and a party are a request, whatever it is called
  steps:
    - {say: "queria orçamento de 19 a 21/03 2 adultos e 2 crianças de 4 e 8 anos", has: ["R$ 1.180,00"]}
- name: who is not among the adults is a child
  steps:
    - {say: "ve pra mim 2 adultos e ela dia 2 a 4 de abril", has: [1 criança, Família], lacks: [Standard]}
- name: a stay that is too short says so in place of the prices
  steps:
    - {say: "ferias de julho 10 a 12 eu minha esposa e meu filho quanto fica", has: [3 diárias], lacks: [Standard]}
- name: a late check-out is asked of the team, and adds no night
  steps:
    - {say: "standard hoje, 1 noite, 1 pessoa, nome Marcos Vieira", has: ["R$ 320,00"]}
    - {say: "da pra sair mais tarde domingo?", has: [equipe, 1 diária], lacks: [14/03], handoff: maybe}
- name: the weekend before a closed one
  steps:
    - say: "chale de 7 a 9 de maio ta livre?"
    - {say: "hmm e o fds antes?", has: [30/04, 02/05]}
- name: a birthday to come is no new date
  steps:
    - say: "familia 11 a 13 de junho eu meu marido e minha filha de 7 nome Carla Mendes"
    - {say: "minha filha faz 8 em maio muda algo?", has: [11/06, 13/06], handoff: maybe}
- name: a stay that is already past the deadline is promised no refund
  steps:
    - say: "standard amanhã, 1 noite, 2 adultos nome Juliana Reis"
    - {say: "ate quando posso cancelar?", has: [só a equipe], lacks: [recebe de volta]}
- name: another month keeps the days
  steps:
    - say: "queria reservar de 10 a 12 de julho, eu meu marido e minha mae"
    - {say: "ah nao da 3 noites. e em junho mesmos dias?", has: [10/06, 12/06]}
- name: a month that is denied gives way
  steps:
    - say: "standard dia 29 a 31 de março p 2 pessoas nome Marcos Silva"
    - {say: "opa é agosto ta, nao março", has: [29/08, 31/08]}
