version: "3.1"

rules:
  - rule: a booking opens the form
    steps:
      - or:
          - intent: book_suite
          - intent: book_another
          - intent: change_booking
      - action: suite_form
      - active_loop: suite_form
  - rule: an accepted summary gets its Pix
    condition: [active_loop: suite_form]
    steps:
      - action: suite_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_send_pix
      - action: action_offer_to_resume

  - rule: the Pix again
    steps: [intent: resend_pix, action: action_resend_pix]
  - rule: '"já paguei" asks the bank'
    steps: [intent: payment_done, action: action_check_payment]
  - rule: after the prices, chosen from the menu
    steps: [action: action_answer_price]
  - rule: after a Pix that was a follow-up
    steps: [action: action_resend_pix]
  - rule: after a look at the bank that was a follow-up
    steps: [action: action_check_payment]
