"""Look the order up once for each thing typed, ask for what is still needed, and tell it."""

from __future__ import annotations

from actions.core.guard import GuardedAction, hand_off, offer_person
from actions.core.turn import Turn
from balcao.dialogue.question import Choice, Question
from balcao.dialogue.slots import PARKED
from balcao.services.nuvemshop import Order
from balcao.skills.store.skill import Store
from balcao.skills.store.slots import EMAIL, FOUND, LOOKUP, NUMBER, SHELF, TOLD, Lookup, Told, just_told

CHOICE = "order_choice"
MOST_CHOICES = 5


def note(turn: Turn, **facts: object) -> None:
    LOOKUP.put(turn.slots, (LOOKUP.of(turn.slots) or Lookup()).copy(update=facts))


def look_up(turn: Turn) -> Question | None:
    """None when the order is found, or a person has been called."""
    if (last := LOOKUP.of(turn.slots)) and last.question:
        return last.question
    store, email = turn.app.skill(Store), EMAIL.of(turn.slots) or ""
    lookup = turn.wait_for(store.orders.look_up(turn.conversation, turn.phone, email, NUMBER.of(turn.slots)))
    if lookup.outcome == "blocked":
        turn.unsay()
        hand_off(turn, "invalid_data", notice="order_too_many_attempts", failed=turn.text("order_staff_attempts"))
        return None
    if len(lookup.orders) == 1:
        FOUND.put(turn.slots, lookup.orders[0].id)
        turn.forget_question()
        return None
    if lookup.orders:
        latest = lookup.orders[-MOST_CHOICES:]
        choices = [Choice(label=store.status.label(order), values={NUMBER.name: order.number}) for order in latest]
        question = Question(kind=CHOICE, text=turn.text("order_which"), choices=choices)
    elif lookup.outcome == "missed":
        turn.say("order_missed", email=email)
        question = Question(kind=NUMBER.name, text=turn.text("order_ask_again"))
    else:
        if turn.phone:
            turn.say("order_not_this_phone", email=email)
        question = Question(kind=NUMBER.name, text=turn.text("order_ask_number"))
    note(turn, question=question)
    return question


class TellOrder(GuardedAction):
    action_name = "action_order_tell"

    def handle(self, turn: Turn) -> None:
        store = turn.app.skill(Store)
        order, lookup = turn.wait_for(store.client().order(turn.slots[FOUND.name])), LOOKUP.of(turn.slots)
        turn.write(store.status.told(order))
        turn.links |= {parcel.url for parcel in order.shipments if parcel.url}
        items = ", ".join(turn.text("order_item", quantity=item.quantity, name=item.name) for item in order.products)
        TOLD.put(turn.slots, Told(number=order.number, at=turn.now, id=order.id, items=items))
        turn.slots.update(dict.fromkeys(slot.name for slot in (FOUND, LOOKUP, NUMBER, SHELF)))
        has_no_way_to_pay = order.awaits_payment and not _tell_the_way_to_pay(turn, order)
        if has_no_way_to_pay and ((lookup and lookup.wants_to_pay) or not PARKED.of(turn.slots)):
            offer_person(turn, turn.text("order_offer_new_payment"), "needs_person", "payment")
            turn.stop()
        elif (lookup and lookup.wants_help) or store.status.needs_a_person(order):
            offer_person(turn, turn.text("order_offer_help"), "needs_person")
            turn.stop()


def tell_again(turn: Turn) -> bool:
    """For "quando chega?". With no day to give, a person is offered."""
    store, told = turn.app.skill(Store), TOLD.of(turn.slots)
    if told is None or told.id is None:
        return False
    order = turn.wait_for(store.client().order(told.id))
    turn.write(store.status.told(order))
    turn.links |= {parcel.url for parcel in order.shipments if parcel.url}
    if store.status.is_undated(order):
        turn.say("order_has_no_date")
    if turn.has_the_last_word and (turn.message.is_upset or store.status.is_undated(order)):
        offer_person(turn, turn.text("order_offer_help"), "needs_person")
    return True


def tell_how_to_pay(turn: Turn, says_it_is_paid: bool) -> None:
    """Of the order that was just told. A receipt, and a payment that the store has no link for, are the team's."""
    store, told = turn.app.skill(Store), just_told(turn.slots, turn.now, turn.business.away)
    order = turn.wait_for(store.client().order(told.id)) if told and told.id else None
    if order and not order.awaits_payment:
        turn.write(store.status.told(order))
        turn.links |= {parcel.url for parcel in order.shipments if parcel.url}
    elif order is None or says_it_is_paid:
        offer_person(turn, turn.text("order_offer_payment"), "needs_person", "payment")
    elif not _tell_the_way_to_pay(turn, order):
        offer_person(turn, turn.text("order_offer_new_payment"), "needs_person", "payment")


def _tell_the_way_to_pay(turn: Turn, order: Order) -> bool:
    transactions = turn.wait_for(turn.app.skill(Store).client().transactions(order.id))
    if url := next((each.url for each in reversed(transactions) if each.is_payable(turn.now)), None):
        turn.say("order_way_to_pay", link=url)
        turn.links.add(url)
    return url is not None
