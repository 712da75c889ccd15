# The desk's words for this skill. balcao/desk/origins.yml explains the keys.

slots:
  registration_nome: [nome, customer]
  registration_notes.person: [contato, customer]
  registration_notes.company: [empresa, customer]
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
services:
  "*hubapi*": HubSpot
  "*/hubspot": HubSpot
  "*egestor*": eGestor
  "*cep*": ViaCEP

forms: {registration_form: Cadastro}
steps:
  data: nos dados
  doubt: num dado ambíguo
  place: na cidade e no CEP
intents:
  register: fazer cadastro
