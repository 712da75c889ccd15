version: "3.1"

stories:
  - story: a registration is accepted and sent
    steps:
      - user: "gostaria de abrir um cadastro"
        intent: register
      - action: registration_form
      - active_loop: registration_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_registration_send

  - story: an order is looked up and told
    steps:
      - user: "quero rastrear meu pedido"
        intent: track_order
      - action: order_form
      - active_loop: order_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_order_tell
      - action: action_offer_to_resume

  - story: an experience opens its form
    steps:
      - user: "quero reservar um passeio de barco"
        intent: book_experience
      - action: experience_form
      - active_loop: experience_form
