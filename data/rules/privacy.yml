version: "3.1"

rules:
  - rule: asking what is kept
    steps: [intent: privacy_show, action: action_privacy_show]
  - rule: asking for erasure
    steps: [intent: privacy_erase, action: action_privacy_offer_erasure]
  - rule: yes to erasure
    condition: [slot_was_set: [offer: erase]]
    steps: [intent: affirm, action: action_privacy_erase]
  - rule: no to erasure
    condition: [slot_was_set: [offer: erase]]
    steps: [intent: deny, action: action_privacy_keep]
  - rule: after a no, the offer of erasure is gone and the conversation goes on
    steps: [action: action_privacy_keep]
