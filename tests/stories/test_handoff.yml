version: "3.1"

stories:
  - story: a person is called from a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "quero falar com alguém de verdade"
        intent: request_human
      - action: action_hand_off_requested
      - active_loop: null

  - story: fury
    steps:
      - user: "seus ladrões, bando de idiotas, vou processar"
        intent: furious
      - action: action_hand_off_anger

  - story: an emergency
    steps:
      - user: "socorro, o sistema saiu do ar"
        intent: emergency
      - action: action_emergency
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person

  - story: an unsure message
    steps:
      - user: "quem descobriu a américa?"
        intent: nlu_fallback
      - action: action_answer_question

  - story: no to the offer returns to the form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "me dá um desconto"
        intent: negotiate
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - action: suite_form
      - user: "não"
        intent: deny
      - action: action_decline_offer
      - slot_was_set: [offer: none]
      - action: suite_form

  - story: negotiate gets an offer
    steps:
      - intent: negotiate
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person

  - story: unusual_freight gets an offer
    steps:
      - intent: unusual_freight
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person

  - story: complain gets an offer
    steps:
      - intent: complain
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person

  - story: leaving gets an offer
    steps:
      - intent: leaving
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person

  - story: upset gets an offer
    steps:
      - intent: upset
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person

  - story: health_question gets an offer
    steps:
      - intent: health_question
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - user: "sim"
        intent: affirm
      - action: action_accept_person
