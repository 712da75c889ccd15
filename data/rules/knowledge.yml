version: "3.1"

rules:
  # The router turns off-topic messages into nlu_fallback, and requests for a disabled skill into ask_question.
  - rule: a question, or anything unsure, goes to the knowledge base
    steps:
      - or:
          - intent: ask_question
          - intent: nlu_fallback
          - intent: out_of_scope
          - intent: find_product
      - action: action_answer_question
  - rule: after an answer that was a follow-up
    steps: [action: action_answer_question]
