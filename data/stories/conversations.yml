version: "3.1"

# Whole conversations. The rules make every prediction; `rasa train` refuses rules that contradict a story.
stories:
  - story: a price question leads to a paid booking
    steps:
      - intent: ask_price
      - action: action_answer_question
      - intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_send_pix
      - action: action_offer_to_resume
      - intent: payment_done
      - action: action_check_payment
      - intent: thanks
      - action: utter_thanks

  - story: digressions return to the form
    steps:
      - intent: greet
      - action: action_greet
      - intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - intent: ask_question
      - action: action_answer_question
      - action: suite_form
      - intent: hesitate
      - action: utter_hesitate
      - action: suite_form

  - story: a complaint is offered a person
    steps:
      - intent: complain
      - action: action_offer_person
      - slot_was_set: [offer: human]
      - intent: affirm
      - action: action_accept_person
