version: "3.1"

# A rule with no `active_loop` condition also holds inside every form, and Rasa returns to the form after it.
rules:
  - rule: a greeting gets the menu
    steps: [intent: greet, action: action_greet]
  - rule: so does a name
    steps: [intent: introduce, action: action_greet]
  - rule: a remark calls nobody
    steps: [intent: remark, action: action_remark]
  - rule: help gets the menu
    steps: [intent: ask_menu, action: action_show_menu]
  - rule: thanks
    steps: [intent: thanks, action: utter_thanks]
  - rule: praise
    steps: [intent: praise, action: utter_praise]
  - rule: goodbye
    steps: [intent: goodbye, action: utter_goodbye]
  - rule: a stray yes
    steps: [intent: affirm, action: action_stray_yes]
  - rule: a stray no
    steps: [intent: deny, action: utter_declined]
  - rule: a pick from a list, with no form open
    steps: [intent: inform, action: action_take_the_pick]
  - rule: a picture, a file or a voice note that could not be read
    steps: [intent: attachment, action: action_attachment]

  # An action that another one chose as its follow-up ends the turn, as it does in its own rule.
  - rule: after a follow-up action
    steps: [action: action_greet]
  - rule: after inviting a question
    steps: [action: utter_invite_question]
