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

  - rule: yes to cancelling a confirmed booking
    condition: [slot_was_set: [offer: call_off]]
    steps: [intent: affirm, action: action_cancel_booking]
  - rule: no to cancelling it
    condition: [slot_was_set: [offer: call_off]]
    steps: [intent: deny, action: action_decline_offer]
  - rule: after a pick among the customer's bookings
    steps: [action: action_take_the_booking]
  - rule: word of a late arrival
    steps: [intent: running_late, action: action_running_late]
  - rule: after a cancellation, the offer is gone and the conversation goes on
    steps: [action: action_cancel_booking]
