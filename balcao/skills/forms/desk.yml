# The desk's words for this skill. balcao/desk/origins.yml explains the keys.

slots:
  request_draft.values.*: [dado da solicitação, customer]
services:
  "*/forms": Webhook do formulário

forms: {request_form: Solicitação}
steps:
  field: nos dados
intents:
  open_request: abrir uma solicitação
