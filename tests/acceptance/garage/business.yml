# Uma oficina inventada, com um preço para cada tipo de carro.
business: {name: Auto Center Irmãos Lima, assistant: Duda}
skills: {forms: true, knowledge: true}
forms:
  orcamento:
    title: Pedido de orçamento
    examples: [quero um orçamento, meu carro está com problema, preciso levar o carro para consertar, quero agendar um serviço]
    fields:
      nome: {label: Seu nome}
      carro: {label: Modelo do carro, examples: [gol, onix, hb20, corolla, civic]}
      ano: {label: Ano, kind: number}
      servico: {label: Serviço ou problema, ask: "Qual serviço você precisa, ou o que o carro tem?"}
      placa: {label: Placa, required: false}
      dia: {label: Dia para trazer o carro, kind: day}
    team: oficina
    confirmation: O Marcos responde com o orçamento ainda hoje.
handoff:
  team: oficina
  hours: {seg-sex: "08:00-18:00", sáb: "08:00-13:00"}
