# The desk's words for this skill. balcao/desk/origins.yml explains the keys.

slots:
  suite: [suíte, customer]
  suite_day: [dia, customer]
  suite_time: [horário, customer]
  suite_period: [período, customer]
  suite_checkout: [saída, customer]
  suite_notes.nights: [diárias, customer]
  suite_reservation: [cotação, balcao]
amounts:
  "*suite*": business
  action_answer_price: business
  action_*_pix: business
  action_check_payment: business
services:
  "*.bancointer.com.br": Banco Inter
  "*.inter.co": Banco Inter
  "*/inter": Banco Inter

forms: {suite_form: Suítes}
steps:
  suite: na escolha da suíte
  period: no período
  checkout: no dia da saída
  alternative: nas outras opções
intents:
  book_suite: reservar suíte
  running_late: avisa que vai atrasar
