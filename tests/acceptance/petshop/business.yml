# Um pet shop inventado: formulários ao lado de uma tabela de preços.
business: {name: Pet Shop Focinho Feliz, assistant: Bia}
skills: {forms: true, knowledge: true}
forms:
  banho:
    title: Agendamento de banho e tosa
    examples: [quero agendar um banho, "tem horário para tosa?", preciso marcar banho e tosa pro meu cachorro]
    fields:
      pet: {label: Nome do pet}
      porte: {label: Porte, kind: choice, options: [Pequeno, Médio, Grande, Gato]}
      servico: {label: Serviço, kind: choice, options: [Banho, Banho e tosa, Tosa higiênica]}
      dia: {label: Dia, kind: day}
      turno: {label: Turno, kind: choice, options: [Manhã, Tarde]}
      busca: {label: Leva e traz, kind: yes_no, ask: "Quer que a gente busque e leve em casa?"}
    team: banho
    confirmation: Vamos confirmar o horário exato por aqui.
  vacina:
    title: Consulta ou vacina
    examples: [quero marcar uma consulta, preciso vacinar meu cachorro, "tem horário com a veterinária?"]
    fields:
      tutor: {label: Seu nome}
      pet: {label: Nome do pet}
      tipo: {label: Atendimento, kind: choice, options: [Consulta, Vacina, Retorno]}
      dia: {label: Dia, kind: day}
      email: {label: E-mail, kind: email, required: false}
    team: clínica
  racao:
    title: Entrega de ração
    examples: [quero pedir ração, manda um saco de ração aqui em casa, preciso de uma entrega de ração]
    fields:
      produto: {label: Ração, ask: "Qual ração e de quantos quilos?"}
      qtd: {label: Quantidade, kind: number}
      endereco: {label: Endereço}
      pagamento: {label: Pagamento, kind: choice, options: [Pix, Cartão, Dinheiro]}
    team: loja
    confirmation: Pedidos até as 16h chegam no mesmo dia.
handoff: {team: loja, hours: {seg-sex: "08:00-18:00", sáb: "08:00-14:00"}}
