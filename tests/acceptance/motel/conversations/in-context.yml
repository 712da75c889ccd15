- name: another day is given its price, in the month in hand
  steps:
    - say: "quanto é o pernoite na luxo?"
    - {say: "e no dia 20/04?", has: ["R$ 230,00"]}
    - {say: "22h", has: [gerar o Pix]}
    - {say: "caro. e na quinta 22?", has: [22/04, "R$ 180,00"]}
- name: a later hour on the day itself is lateness
  steps:
    - say: "luxo hoje às 19h, 3 horas"
    - {say: "sim", pix: "45.00"}
    - {pay: true, unprompted: [confirmada]}
    - {say: "to preso no transito chego 19:40", has: [atraso, continua valendo], handoff: maybe}
    - {say: "onde fica a da rodovia", has: [BR-040]}
- name: a branch's price is asked in shorthand
  steps:
    - {say: "qnto ta 3h na rodovia? chego em meia hora", has: ["R$ 130,00"]}
- name: a request beside thanks is not passed over
  steps:
    - {say: "luxo dia 22/09 20h pernoite", has: ["R$ 180,00"]}
    - {say: "sim", pix: "90.00"}
    - {pay: true, unprompted: [confirmada]}
    - {say: "Obrigado! Consigo mudar a chegada para as 22h?", has: [equipe], handoff: needs_person}
