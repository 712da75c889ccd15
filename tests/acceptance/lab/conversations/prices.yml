- name: a price leads to the offer of a quote, once
  steps:
    - {say: "qual o preço da de calcário?", has: ["R$ 85,00", anote seu pedido]}
    - {say: "e a foliar?", has: ["R$ 110,00"], lacks: [anote seu pedido]}
    - {say: "quero sim", has: [anote seu pedido]}
    - {say: "pode", has: [E-mail]}
- name: the price of an extra sample is not that of many
  steps:
    - {say: "quanto fica 10 amostras?", has: [orçamento], lacks: ["R$ 25,00"]}
