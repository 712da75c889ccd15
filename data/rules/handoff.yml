version: "3.1"

rules:
  - rule: a request for a person is honoured at once
    steps: [intent: request_human, action: action_hand_off_requested]
  - rule: fury bypasses the bot
    steps: [intent: furious, action: action_hand_off_anger]
  - rule: Spanish or English
    steps: [intent: foreign_language, action: action_hand_off_foreigner]
  - rule: an emergency
    steps: [intent: emergency, action: action_emergency]
  - rule: what only a person can settle gets the offer of one
    steps:
      - or:
          - intent: negotiate
          - intent: pay_otherwise
          - intent: unusual_freight
          - intent: complain
          - intent: leaving
          - intent: upset
          - intent: health_question
      - action: action_offer_person
  - rule: yes to a person
    condition: [slot_was_set: [offer: human]]
    steps: [intent: affirm, action: action_accept_person]
  - rule: no to a person
    condition: [slot_was_set: [offer: human]]
    steps: [intent: deny, action: action_decline_offer]
