version: "3.1"

# One Rasa form runs all of the owner's. Its intent comes from their examples, so it has none in data/nlu.
rules:
  - rule: a request opens the form
    steps: [intent: open_request, action: request_form, active_loop: request_form]
  - rule: an accepted request is sent
    condition: [active_loop: request_form]
    steps:
      - action: request_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_request_send
      - action: action_offer_to_resume
