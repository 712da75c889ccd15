version: "3.1"

rules:
  - rule: signing up opens the form
    steps:
      - intent: register
      - action: registration_form
      - active_loop: registration_form
  - rule: an accepted registration is sent, and a person takes over
    condition: [active_loop: registration_form]
    steps:
      - action: registration_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_registration_send
