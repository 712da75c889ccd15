- name: one more child joins the paid booking, and starts no other
  steps:
    - say: "familia de 6 a 8 de agosto 2 adultos e 2 crianças de 4 e 9 anos nome Fernanda Lopes"
    - {say: "sim", pix: "590.00"}
    - {pay: true, unprompted: [confirmada]}
    - say: "Obrigada! Meu sobrinho de 10 anos também irá conosco. Consegue incluir na reserva?"
      has: [mudança, 3 crianças, "R$ 1.280,00"]
- name: whom they will consult is neither a guest nor the staff
  steps:
    - say: "quero reservar de 13 a 15 de agosto casal"
    - {say: "vou ver com meu marido e te falo", lacks: [Standard]}
    - {say: "vou falar com o pessoal e retorno", lacks: [equipe]}
- name: two rooms are priced as two
  steps:
    - say: "vcs tem pacote pro ano novo? somos 4 adultos"
    - {say: "e se for 2 standard sai qnt", has: ["R$ 6.400,00"]}
- name: rooms of two kinds are counted apart
  steps:
    - say: "preciso de 2 quartos pra 2 casais de 20 a 22/08"
    - {say: "um standard e um chale", has: ["R$ 1.500,00"], lacks: ["2 ×"]}
- name: that one is the room that was asked about
  steps:
    - say: "tem vaga de 27 a 29 de agosto? casal"
    - {say: "o de 760 tem cafe?", has: [8h]}
    - {say: "vou ficar com esse", has: [Standard, nome]}
- name: an extra that is in the total is said to be
  steps:
    - say: "standard de 3 a 5 de setembro eu e minha esposa com o cachorro"
    - {say: "esse valor ja ta com o cachorro?", has: [já está somado]}
- name: both hours in one question
  steps:
    - {say: "qual horario de check in e check out? tem cafe?", has: ["15:00", "11:00"], lacks: [equipe]}
- name: to cancel one of two rooms keeps the other
  steps:
    - say: "2 standard dia 10 a 12/09 4 adultos nome Renata Alves"
    - {say: "sim", pix: "760.00"}
    - {pay: true, unprompted: [confirmada]}
    - {say: "o outro casal desistiu, cancela so 1 quarto", has: [mudança, "R$ 380,00 voltam"], lacks: [Posso cancelar]}
    - {say: "nao deixa como ta", has: [não mudei nada, 2 × Standard]}
- name: a party that is too large for the rooms left is asked for again
  steps:
    - say: "2 standard dia 17 a 19/09 4 adultos nome Renata Alves"
    - {say: "cancela um dos quartos", has: [Quantas pessoas]}
    - {say: "2 adultos", has: ["R$ 760,00"], lacks: ["2 ×"]}
- name: a yes to the only option may bring the name
  steps:
    - say: "quero reservar de 24 a 26/09 pra 3 adultos"
    - {say: "pode ser, nome Lucia Prado", has: [Família, Posso reservar]}
- name: and so may a yes in a sentence of its own
  steps:
    - say: "quero reservar de 1 a 3/10 pra 3 adultos"
    - {say: "Pode ser. A reserva fica em nome de Fernanda Costa Ribeiro.", has: [Família, Posso reservar]}
