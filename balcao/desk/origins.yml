# Where each value comes from. A key is a pattern, and the first that matches counts.

slots:  # [label, source], or nothing for a skill's own bookkeeping
  suite: [suíte, customer]
  suite_day: [dia, customer]
  suite_time: [horário, customer]
  suite_period: [período, customer]
  suite_checkout: [saída, customer]
  suite_notes.nights: [diárias, customer]
  suite_reservation: [cotação, balcao]
  registration_nome: [nome, customer]
  registration_email: [e-mail, customer]
  registration_cpf_cnpj: [CPF ou CNPJ, customer]
  registration_telefone: [telefone, phone]
  registration_endereco.street: [rua, customer]
  registration_endereco.number: [número, customer]
  registration_endereco.complement: [complemento, customer]
  registration_endereco.district: [bairro, customer]
  registration_cidade: [cidade, customer]
  registration_estado: [estado, customer]
  registration_cep: [CEP, customer]
  registration_notes.place.street: [rua do CEP, ViaCEP]
  registration_notes.place.city: [cidade, ViaCEP]
  registration_notes.place.state: [estado, ViaCEP]
  registration_notes.extras.*: [outro dado, customer]
  store_shelf.names: [produtos, Nuvemshop]
  order_email: [e-mail, customer]
  order_number: [número do pedido, customer]
  order_told.number: [pedido, Nuvemshop]
  order_found: []
  experience_tour.experience.title: [passeio, iFriend]
  experience_tour.guides: [guias, iFriend]
  experience_draft.guide: [código do guia, choice]
  experience_draft.variation: [código da opção, choice]
  experience_draft.day: [dia, customer]
  experience_draft.time: [horário, customer]
  experience_draft.party: [pessoas, customer]
  experience_draft.email: [e-mail, customer]
  experience_draft.phone: [telefone, phone]
  experience_draft.travellers: [viajantes, customer]
  experience_booking: []

amount: valor
amounts:  # by a slot that the action changed, or else by the action
  article: article
  store_shelf*: Nuvemshop
  "*order_*": Nuvemshop
  "*store*": Nuvemshop
  "*experience*": iFriend
  "*suite*": business
  action_answer_price: business
  action_*_pix: business
  action_check_payment: business
  action_repeat: earlier

pix_code: [código Pix, copia e cola, Banco Inter]

services:  # by the base address, real or in the sandbox
  "*.bancointer.com.br": Banco Inter
  "*.inter.co": Banco Inter
  "*/inter": Banco Inter
  "*hubapi*": HubSpot
  "*/hubspot": HubSpot
  "*egestor*": eGestor
  "*nuvemshop*": Nuvemshop
  "*tiendanube*": Nuvemshop
  "*ifriend*": iFriend
  "*cep*": ViaCEP
