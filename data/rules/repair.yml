version: "3.1"

rules:
  - rule: restarting, with our own action_restart
    steps: [intent: restart, action: action_restart]
  - rule: hesitating
    steps: [intent: hesitate, action: utter_hesitate]
  - rule: an emoji or laughter
    steps: [intent: chatter, action: utter_chatter]
  - rule: asking to repeat
    steps: [intent: ask_repeat, action: action_repeat]
  - rule: an edited or deleted message is taken back
    steps: [intent: take_back, action: action_take_back]
  - rule: after taking one back, the offer may be gone
    steps: [action: action_take_back]
  - rule: a message that a newer one overtook
    steps: [intent: late_message, action: utter_late_message]
  - rule: cancelling
    steps: [intent: cancel, action: action_cancel]
    wait_for_user_input: false
  - rule: after cancelling, a parked form is offered
    steps: [action: action_cancel, action: action_offer_to_resume]

  - rule: yes to changing subject
    condition: [slot_was_set: [offer: switch]]
    steps: [intent: affirm, action: action_change_subject]
  - rule: no to changing subject
    condition: [slot_was_set: [offer: switch]]
    steps: [intent: deny, action: action_decline_offer]
  - rule: yes to opening or resuming a form
    condition: [slot_was_set: [offer: form]]
    steps: [intent: affirm, action: action_open_offered_form]
  - rule: no to opening or resuming a form
    condition: [slot_was_set: [offer: form]]
    steps: [intent: deny, action: action_decline_offer]
  - rule: after a no, the offer is gone and the conversation goes on
    steps: [action: action_decline_offer]
