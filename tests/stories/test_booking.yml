version: "3.1"

stories:
  - story: a booking is accepted and paid
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_send_pix
      - action: action_offer_to_resume
      - user: "reenvia o código do pix"
        intent: resend_pix
      - action: action_resend_pix
      - user: "já fiz o pagamento"
        intent: payment_done
      - action: action_check_payment

  - story: a price question and a yes
    steps:
      - user: "qual o preço das suítes?"
        intent: ask_price
      - action: action_answer_question
      - slot_was_set: [offer: form]
      - user: "claro"
        intent: affirm
      - action: action_open_offered_form

  - story: a change reopens the form
    steps:
      - user: "preciso remarcar"
        intent: change_booking
      - action: suite_form
      - active_loop: suite_form

  - story: a pick from the menu
    steps:
      - intent: inform
      - action: action_take_the_pick
