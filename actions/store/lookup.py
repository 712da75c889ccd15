"""Look the order up once for each thing typed, ask for what is still needed, and tell it."""

from __future__ import annotations

from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.question import Choice, Question
from actions.core.turn import Turn
from balcao.skills.store.skill import Store

EMAIL, NUMBER, LOOKUP, FOUND, TOLD = "order_email", "order_number", "order_lookup", "order_found", "order_told"
CHOICE = "order_choice"
MOST_CHOICES = 5


def note(turn: Turn, **facts: object) -> None:
    """The look-up's own state: `wants_help`, and the `question` that its last call led to."""
    turn.slots[LOOKUP] = {**(turn.slots[LOOKUP] or {}), **facts}


async def look_up(turn: Turn) -> Question | None:
    """None when the order is found, or a person has been called."""
    if waiting := (turn.slots[LOOKUP] or {}).get("question"):
        return Question.parse_obj(waiting)
    store, email = turn.app.skill(Store), turn.slots[EMAIL]
    lookup = await store.orders.look_up(turn.conversation, turn.phone, email, turn.slots[NUMBER])
    if lookup.outcome == "blocked":
        turn.unsay()
        hand_off(turn, "invalid_data", notice="order_too_many_attempts", failed=turn.text("order_staff_attempts"))
        return None
    if len(lookup.orders) == 1:
        turn.slots[FOUND] = lookup.orders[0].id
        turn.forget_question()
        return None
    if lookup.orders:
        latest = lookup.orders[-MOST_CHOICES:]
        choices = [Choice(label=store.status.label(order), values={NUMBER: order.number}) for order in latest]
        question = Question(kind=CHOICE, text=turn.text("order_which"), choices=choices)
    elif lookup.outcome == "missed":
        turn.say("order_missed", email=email)
        question = Question(kind=NUMBER, text=turn.text("order_ask_again"))
    else:
        if turn.phone:
            turn.say("order_not_this_phone", email=email)
        question = Question(kind=NUMBER, text=turn.text("order_ask_number"))
    note(turn, question=question.dict())
    return question


class TellOrder(GuardedAction):
    action_name = "action_order_tell"

    async def handle(self, turn: Turn) -> None:
        store = turn.app.skill(Store)
        order = await store.client().order(turn.slots[FOUND])
        wants_help = (turn.slots[LOOKUP] or {}).get("wants_help")
        turn.write(store.status.told(order))
        turn.links |= {parcel.url for parcel in order.shipments if parcel.url}
        told = {"number": order.number, "message_id": turn.message_id(), "at": turn.now.isoformat()}
        turn.slots.update({TOLD: told, FOUND: None, LOOKUP: None, NUMBER: None, "store_shelf": None})
        if wants_help or store.status.needs_a_person(order):
            offer_person(turn, turn.text("order_offer_help"), "needs_person")
            turn.stop()
