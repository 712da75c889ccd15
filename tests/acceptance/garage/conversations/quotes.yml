- name: what follows a label's word is no value, and a year is read beside the model
  steps:
    - {say: "meu carro ta fazendo um barulho qdo freia, queria um orçamento", has: [seu nome], lacks: [barulho]}
    - {say: "Ana Lima", has: [modelo do carro]}
    - {say: "é um sandero 2016", has: ["Modelo do carro: sandero\n", "Ano: 2016"]}
- name: the service that is asked for is not asked again
  steps:
    - {say: "queria agendar troca de correia dentada pra sexta, é um palio 2012", has: ["problema: troca de correia dentada\n", "2012", 12/03/2027]}
- name: a formal request has every value
  steps:
    - say: "Prezados, gostaria de solicitar um orçamento para revisão completa de um Corolla 2019. Meu nome é Roberto Nunes."
    - say: "Sim, pode abrir o pedido."
      has: [Roberto Nunes, "carro: Corolla\n", "Ano: 2019", "problema: revisão completa\n", placa]
- name: a row says that a service is sold, and goes into the form
  steps:
    - {say: "vcs ai fazem alinhamento?", has: ["Alinhamento e balanceamento · Hatch: R$ 120,00", Pedido de orçamento]}
    - {say: "blz quero levar amanha", has: [11/03/2027, seu nome]}
    - {say: "Camila Reis", has: [modelo]}
    - {say: "hb20 2020", has: [placa]}
    - {say: "pular", has: ["problema: Alinhamento e balanceamento"]}
- name: a yes or a no to another question comes with that question
  steps:
    - {say: "isso ja é com a peça?", has: ["*Posso levar a minha peça?*"]}
    - {say: "e atendem moto?", has: [só carros], lacks: ["Atendem moto?"]}
