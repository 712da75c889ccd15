version: "3.1"

# A product is looked for by action_answer_question, since only the catalogue knows its names.
rules:
  - rule: asking after an order opens the form
    steps: [intent: track_order, action: order_form, active_loop: order_form]
  - rule: an order that is the customer's own is told
    condition: [active_loop: order_form]
    steps:
      - action: order_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_order_tell
      - action: action_offer_to_resume
  - rule: after products chosen from the menu
    steps: [action: action_store_browse]
  - rule: a wish to buy opens the cart
    steps: [intent: buy, action: cart_form, active_loop: cart_form]
  - rule: an accepted cart gets its link
    condition: [active_loop: cart_form]
    steps:
      - action: cart_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_cart_checkout
      - action: action_offer_to_resume
