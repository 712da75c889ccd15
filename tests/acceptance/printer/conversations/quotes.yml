- name: a count of a product is no address
  steps:
    - {say: "Prezados, solicito orçamento de 5.000 panfletos para entrega até 19/03. Atenciosamente, Renata Moura", lacks: [Endereço]}
    - say: "renata@caixademo.com.br. Já temos a arte pronta."
      has: ["Produto: panfletos\n", "Quantidade: 5.000", "arte: Sim", 19/03/2027]
      lacks: [Endereço]
    - {say: "muda pra 500 pq é so pra testar", has: ["Quantidade: 500\n"]}
- name: a product that the owner did not list is read after the request
  steps:
    - {say: "queria um orçamento de 30 cardapios pro meu restaurante", lacks: ["• Produto", "• Quantidade"]}
    - say: "Carlos Dias, carlos@caixademo.com.br, tenho a arte sim, preciso ate dia 25"
      has: ["Produto: cardapios\n", "Quantidade: 30", 25/03/2027]
- name: a required field is not skipped by a word
  steps:
    - say: "quero uma cotação. Bruna Teles, bruna@caixademo.com.br"
    - {say: "pular", lacks: ["Produto: pular"]}
    - {say: "2 banners, ja tenho arte", has: ["Produto: banners", "Quantidade: 2"]}
- name: the whole price list is sent when it is asked for
  steps:
    - {say: "me manda a tabela de preços pfv", has: ["R$ 89,00", "R$ 980,00"]}
