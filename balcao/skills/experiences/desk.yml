# The desk's words for this skill. balcao/desk/origins.yml explains the keys.

slots:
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
amounts:
  "*experience*": iFriend
services:
  "*ifriend*": iFriend
sources:
  choice: escolha do cliente na lista da iFriend

forms: {experience_form: Passeios}
steps:
  experience: na escolha do passeio
  guide: na escolha do guia
  variation: na escolha da opção
  party: no número de pessoas
  travellers: nos viajantes
  who_goes: em quem vai
intents:
  book_experience: reservar passeio
