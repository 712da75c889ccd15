"""The one act of a message that Rasa's rules go by. The action that they choose sees to the others too."""

from __future__ import annotations

from collections.abc import Sequence

from balcao.understanding.acts import FALLBACK, Accept, Act, Clear, Decline, Pick, Set, Social, Start, Unknown, Withhold
from balcao.understanding.context import Context
from balcao.understanding.intents import QUESTIONS, REPORTS

_FIRST = ("privacy_erase", "privacy_show", "restart", "cancel")
_OFFERS_A_PERSON = ("complain", "leaving", "upset", "negotiate", "pay_otherwise", "unusual_freight")
_ANSWERED = (
    "payment_done",
    "resend_pix",
    "running_late",
    *sorted(REPORTS),
    *sorted(QUESTIONS),
    FALLBACK,
    "bot_challenge",
)
_TALK = ("hesitate", "goodbye", "deny", "greet", "introduce", "inform", "affirm", "thanks", "praise", "remark")


def leading_act(acts: Sequence[Act], context: Context) -> Act:
    """An open form applies its values whichever act leads, and then leaves the message to the rules."""

    def with_intent(*intents: str) -> list[Act]:
        found = (act for intent in intents for act in acts if act.intent == intent)
        return [act for act in found if not isinstance(act, Unknown)]

    def of_kind(*kinds: type[Act]) -> list[Act]:
        return [act for act in acts if isinstance(act, kinds)]

    values, settles = of_kind(Pick, Set, Clear, Withhold), of_kind(Accept, Decline)
    moves_on = values or of_kind(Start)
    takes_the_offer = of_kind(Accept) if context.offer == "human" or not moves_on else []
    turns_it_down = of_kind(Decline) if not (moves_on or with_intent(*_OFFERS_A_PERSON)) else []
    beside_a_form = [*of_kind(Start), *of_kind(Pick)]
    if context.form and values:
        beside_a_form = of_kind(Start)
    if context.is_at_summary and of_kind(Accept):  # another job waits until this one is done
        beside_a_form, values = [], []
    in_order = [
        *with_intent(*_FIRST),
        *((*turns_it_down, *takes_the_offer) if context.offer else ()),
        *beside_a_form,
        *with_intent(*_OFFERS_A_PERSON, *_ANSWERED),
        *(of_kind(Unknown) if values or not context.form else ()),
        *values,
        *settles,
        *with_intent("ask_repeat", "ask_menu"),
        *of_kind(Unknown),
        *with_intent(*_TALK),
        *of_kind(Social),
    ]
    return in_order[0] if in_order else acts[0]
