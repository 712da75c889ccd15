version: "3.1"

rules:
  # The reader turns off-topic messages into nlu_fallback, and requests for a disabled skill into ask_question.
  - rule: questions, reports and anything unsure go to the data, the articles and then the team
    steps:
      - or:
          - intent: ask_question
          - intent: ask_price
          - intent: ask_offers
          - intent: ask_why
          - intent: find_product
          - intent: bot_challenge
          - intent: order_problem
          - intent: lost_item
          - intent: nlu_fallback
          - intent: out_of_scope
          - intent: cannot_answer
          - intent: refer_back
      - action: action_answer_question
  - rule: after a suggested article
    steps: [action: action_tell_suggestion]
  - rule: it was what they wanted to know
    condition: [slot_was_set: [offer: answer]]
    steps: [intent: affirm, action: action_suggestion_helped]
  - rule: it was not
    condition: [slot_was_set: [offer: answer]]
    steps: [intent: deny, action: action_decline_offer]
