# Uma gráfica inventada, que anota pedidos de orçamento.
business: {name: Gráfica Ponto Certo, assistant: Lia}
skills: {registration: true, knowledge: true}
registration:
  words: [orçamento, cotação, proposta, encomenda]
  required: [name, email]
  extra:
    produto: {label: Produto, required: true, examples: [cartão de visita, panfleto, banner, adesivo, folder, catálogo, sacola]}
    quantidade: {label: Quantidade, kind: number, required: true, words: [unidades, un]}
    arte: {label: Já tem a arte, kind: yes_no, required: true, words: [arte]}
    prazo: {label: Data de entrega, kind: day}
handoff: {team: comercial, hours: {seg-sex: "08:00-18:00"}}
