"""Questions that the price list answers beside the rooms' prices: extras, extra hours, guests and addresses."""

from __future__ import annotations

from actions.articles import amounts_just_told, answer_from_articles
from actions.core.turn import Turn
from actions.suites.state import FORM, stored_reservation
from balcao.brazil.money import format_reais
from balcao.business import Suite
from balcao.dialogue.question import Opening
from balcao.dialogue.slots import SUBJECT
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.phrases import asks_if_it_is_had
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import draft_in, slots_of
from balcao.skills.suites.stay import Stay
from balcao.understanding.acts import Ask


def tell_of_extras(turn: Turn, ask: Ask) -> bool:
    """Its price, and whether the booking has it. Anything else about it is for the articles."""
    mentions = ask.words.wanted("extra")
    is_of_its_price = ask.topic == "price" or any(each.detail.get("is_priced") for each in mentions)
    if is_of_its_price and ask.words.wanted("period", "day", "nights", "duration", "hours"):
        return False  # it is a part of a stay's price
    is_for_us = is_of_its_price or any(each.detail.get("is_asked_for") for each in mentions)
    if not mentions or not (is_for_us or asks_if_it_is_had(ask.words)):
        return False
    if not is_of_its_price:
        answer_from_articles(turn, ask.words.text)
    extras = [extra for extra in turn.business.extras if any(each.value == extra.name for each in mentions)]
    for extra in extras:
        if amounts_just_told(turn) != [format_reais(extra.price)]:
            turn.write(turn.app.skill(Suites).describe.prices.extra(extra))
        _tell_how_to_have(turn, extra.name, may_offer=len(extras) == 1)
    return True


def _tell_how_to_have(turn: Turn, name: str, may_offer: bool) -> None:
    draft = draft_in(turn.slots)
    if turn.has_the_last_word and not stored_reservation(turn) and may_offer:
        text, opening = turn.text("offer_booking_with", name=name.lower()), Opening(values={"extras": [name]})
        turn.offer("form", text, form=FORM, opening=opening.dict(), is_remembered=True)  # so only a yes takes it up
    elif name in draft.extras:
        turn.say("extra_is_counted")
    elif SUBJECT.of(turn.slots) == "suites":
        turn.say("how_to_add_an_extra", name=name.lower())
        if turn.form == FORM:
            turn.slots.update(slots_of(draft.copy(update={"extra_in_mind": name})))


def tell_what_is_apart(turn: Turn, stay: Stay) -> None:
    """A price that an article has just given would seem to be in the total that follows."""
    told, counted = (
        amounts_just_told(turn),
        [stay.total, *(each for line in stay.lines for each in (line.price, line.amount))],
    )
    is_of_the_list = any(ask.words.wanted("extra", "extra_hours") for ask in turn.message.all(Ask))
    if len(told) == 1 and told[0] not in map(format_reais, counted) and not is_of_the_list:
        turn.say("not_in_the_total")


def tell_of_extra_hours(turn: Turn, ask: Ask, named: Draft) -> bool:
    if not ask.words.wanted("extra_hours"):
        return False
    suites = [suite for suite in _in_question(turn, named) if not suite.nightly]
    for line in map(turn.app.skill(Suites).describe.prices.extra_hour, suites):
        turn.write_once(line)
    return bool(suites)


def tell_of_guests(turn: Turn, ask: Ask, named: Draft) -> bool:
    is_of_one_more = ask.topic == "price" and any(
        each.detail.get("more") for each in ask.words.wanted("people", "adults")
    )
    if not (ask.detail in ("capacity", "children") or is_of_one_more):
        return False
    describe, suites = turn.app.skill(Suites).describe.prices, _in_question(turn, named)
    lines = list(filter(None, map(describe.capacity, suites)))
    if ask.detail == "children" and not describe.ages():
        return False  # whether they may come at all is not in the price list
    if lines and named.guests > max(suite.guests.max for suite in suites if suite.guests):
        larger = (suite for suite in turn.business.suites if suite.guests and suite.guests.max >= named.guests)
        lines += filter(None, map(describe.capacity, larger))
    for line in [*describe.ages(), *lines] if ask.detail == "children" else lines:
        turn.write(line)
    return bool(lines) or ask.detail == "children"


def tell_the_address(turn: Turn, ask: Ask, named: Draft) -> bool:
    """Of the branch that is named, else of the customer's own suite, else of them all."""
    business = turn.business
    if ask.detail != "address" or not business.branches:
        return False
    names = {each.value for each in ask.words.wanted("branch")}
    names = names or {branch.name for suite in _in_question(turn, named) if (branch := business.branch_of(suite))}
    for branch in [each for each in business.branches if each.name in names] or business.branches:
        turn.say(
            "branch_address" if business.branches[1:] else "only_address", branch=branch.name, address=branch.address
        )
    return True


def _in_question(turn: Turn, named: Draft) -> list[Suite]:
    """Those that are named; else the one being booked or offered; else those that are booked; else all."""
    business, draft = turn.business, draft_in(turn.slots)
    if names := [named.suite] if named.suite else named.doubts.get("suite"):
        return [suite for suite in business.suites if suite.name in names]
    offered = turn.question.opening.values.get("suite") if turn.question and turn.follows_question else None
    if turn.question and len(turn.question.choices) == 1:
        offered = offered or turn.question.choices[0].values.get("suite")
    if not named.branch and (suite := business.suite(offered or (draft.suite if turn.form == FORM else None))):
        return [suite]
    current = stored_reservation(turn)
    own = (
        [current]
        if current and current.status == "held"
        else turn.app.skill(Suites).reservations.paid(turn.conversation)
    )
    booked = [suite for suite in business.suites if any(business.suite_with_id(each.suite_id) is suite for each in own)]
    return booked if booked and not named.branch else business.suites_in(named.branch or draft.branch)
