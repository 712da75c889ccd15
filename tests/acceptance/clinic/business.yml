# Uma clínica inventada, cuja agenda fica com a recepção.
business: {name: Clínica Sorriso Vivo, assistant: Bia}
skills: {forms: true, knowledge: true}
forms:
  agendamento:
    title: Agendamento de consulta
    examples: [quero marcar uma consulta, gostaria de agendar uma avaliação, "tem horário com o dentista?"]
    fields:
      nome: {label: Nome do paciente}
      procedimento: {label: Procedimento, kind: choice, options: [Avaliação, Limpeza, Clareamento, Canal, Extração, Aparelho, Outro]}
      dia: {label: Dia de preferência, kind: day}
      periodo: {label: Período, kind: choice, options: [Manhã, Tarde]}
      convenio: {label: Convênio, required: false, ask: "Você tem convênio? Qual?"}
    team: recepção
    confirmation: A recepção confirma o horário por aqui em até 2 horas.
  recibo:
    title: Recibo para imposto de renda
    examples: [preciso do recibo para o imposto de renda, quero a nota fiscal do tratamento, segunda via do recibo]
    fields:
      nome: {label: Nome completo}
      cpf: {label: CPF, kind: cpf}
      ano: {label: Ano do tratamento, kind: number}
      email: {label: E-mail, kind: email}
    team: financeiro
    confirmation: Enviamos o recibo em até 3 dias úteis.
handoff:
  team: recepção
  hours: {seg-sex: "08:00-18:00", sáb: "08:00-12:00"}
