version: "3.1"

stories:
  - story: hesitation in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "espera um pouquinho"
        intent: hesitate
      - action: utter_hesitate
      - action: suite_form

  - story: laughter in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "hahaha"
        intent: chatter
      - action: utter_chatter
      - action: suite_form

  - story: a request to repeat in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "repete por favor"
        intent: ask_repeat
      - action: action_repeat
      - action: suite_form

  - story: a price question in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "quais são os valores?"
        intent: ask_price
      - action: action_answer_question
      - action: suite_form

  - story: a question in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "vocês têm garagem?"
        intent: ask_question
      - action: action_answer_question
      - action: suite_form

  - story: an unsure message in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - intent: nlu_fallback
      - action: action_answer_question
      - action: suite_form

  - story: a greeting in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "olá"
        intent: greet
      - action: action_greet
      - action: suite_form

  - story: asking if it is a robot in a form
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "você é um robô?"
        intent: bot_challenge
      - action: action_answer_question
      - action: suite_form

  - story: cancelling
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "quero desistir"
        intent: cancel
      - action: action_cancel
      - active_loop: null
      - action: action_offer_to_resume

  - story: restarting
    steps:
      - user: "gostaria de fazer uma reserva"
        intent: book_suite
      - action: suite_form
      - active_loop: suite_form
      - user: "vamos recomeçar tudo"
        intent: restart
      - action: action_restart
      - active_loop: null

  - story: yes to changing subject
    steps:
      - slot_was_set: [offer: switch]
      - user: "claro"
        intent: affirm
      - action: action_change_subject

  - story: no to changing subject
    steps:
      - slot_was_set: [offer: switch]
      - user: "não"
        intent: deny
      - action: action_decline_offer
      - slot_was_set: [offer: none]

  - story: no to resuming
    steps:
      - slot_was_set: [offer: form]
      - user: "não"
        intent: deny
      - action: action_decline_offer
      - slot_was_set: [offer: none]

  - story: small talk
    steps:
      - user: "bom dia"
        intent: greet
      - action: action_greet
      - user: "o que você sabe fazer?"
        intent: ask_menu
      - action: action_show_menu
      - user: "sim"
        intent: affirm
      - action: action_stray_yes
      - user: "não"
        intent: deny
      - action: utter_declined
      - user: "adorei o lugar, maravilhoso"
        intent: praise
      - action: utter_praise
      - user: "muito obrigado"
        intent: thanks
      - action: utter_thanks
      - user: "tchau"
        intent: goodbye
      - action: utter_goodbye
