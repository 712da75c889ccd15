version: "3.1"

rules:
  - rule: an experience opens the form
    steps: [intent: book_experience, action: experience_form, active_loop: experience_form]
  - rule: an accepted summary is booked
    condition: [active_loop: experience_form]
    steps:
      - action: experience_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_experience_book
      - action: action_offer_to_resume
