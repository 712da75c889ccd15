"""A one-field skill. The tests add it to a copy of the project, to have a second form to change to."""

import re

from actions.core.form import Form
from actions.core.guard import GuardedAction
from actions.core.question import SUMMARY, Question
from actions.core.skill import Outcome


class SignUpForm(Form):
    form = "signup_form"
    skill = "registration"
    requests = ("register",)
    acceptance_slot = "signup_acceptance"

    def is_enabled(self, turn):
        return True

    async def begin(self, turn, message):
        if message.intent != "resume":
            turn.slots["signup_email"] = None

    async def read(self, turn, message, choice):
        if found := re.search(r"\S+@\S+", message.text):
            turn.slots["signup_email"] = found[0]
        return Outcome(understood=bool(found), changed=bool(found))

    async def next_question(self, turn, wants_change):
        if email := turn.slots["signup_email"]:
            return self.acceptance_slot, Question(kind=SUMMARY, text=f"Cadastro {email}?", subject={"email": email})
        return "signup_email", Question(kind="email", text="Qual é o seu e-mail?")

    async def abandon(self, turn):
        email, turn.slots["signup_email"] = turn.slots["signup_email"], None
        return bool(email)

    def recap(self, turn):
        return []


class SignUp(GuardedAction):
    action_name = "action_sign_up"

    async def handle(self, turn):
        turn.write(f"Cadastrei {turn.slots['signup_acceptance']['email']}.")
