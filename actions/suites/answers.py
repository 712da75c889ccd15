"""Questions about a stay, answered from the customer's own booking, then their draft, then the price list."""

from __future__ import annotations

from dataclasses import replace

from actions.articles import amounts_just_told, answer_from_articles
from actions.core.turn import Turn
from actions.suites import after_sale, prices, showing, terms
from actions.suites.state import FORM, stored_reservation
from balcao.business import Suite
from balcao.dialogue.slots import SUBJECT
from balcao.language.statement import PARTY_KINDS, Statement
from balcao.skills.suites import phrases
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import asks_of_other_means, read_into
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import draft_in, slots_of
from balcao.skills.suites.stay import stay_of
from balcao.storage.bookings import Reservation
from balcao.understanding.acts import Ask

_OF_HOURS = {"check_in", "leaving", "check_in_and_out", "length"}
_OF_A_BOOKING = _OF_HOURS | {"amount", "balance", "code", "booking", "departures"}
_OF_PRICES = {"price", "amount", "cheapest", "dearest", "budget"}
_NOT_OF_A_ROOM = {"other", "address", "capacity", "children"}  # such a price only an article may have


def answer(turn: Turn, ask: Ask) -> bool:
    if ask.about not in (None, "suites"):
        return False
    named = Draft()
    read_into(named, ask.words, "period", turn.business, turn.written_at.date())
    _keep_in_mind(turn, ask, named)
    is_ours = ask.about or ask.words.wanted("suite", "period") or SUBJECT.of(turn.slots) in (None, "suites")
    if ask.detail == "pix_validity" and asks_of_other_means(ask.words):
        ask = replace(ask, detail="other")
    if ask.detail == "cancellation" and (is_ours or after_sale.bookings(turn)) and not ask.words.wanted("tour"):
        return after_sale.tell_of_cancelling(turn)
    if _tell_the_terms(turn, ask, named, bool(is_ours)) or showing.answer(turn, ask):
        return True
    if _tell_of_their_own(turn, ask, named) or (is_ours and _tell_the_rules(turn, ask, named)):
        return True
    if ask.topic == "price" and ask.detail in _NOT_OF_A_ROOM and not ask.words.wanted("rate", "extra"):
        return False
    if phrases.asks_only_how_much(ask.words) and amounts_just_told(turn):
        return True  # "tem late check-out? quanto é"
    if ask.topic == "price" or (is_ours and ask.detail in _OF_PRICES):
        prices.tell(turn, _with_who_and_when(ask), ask.detail)
        return True
    if turn.form == FORM and phrases.asks_to_arrive_at(ask.words) and draft_in(turn.slots).is_nightly(turn.business):
        return answer_from_articles(turn, ask.words.text) or answer_from_articles(turn, turn.text("check_in_question"))
    if (turn.form == FORM or _waits_for_its_pix(turn)) and asks_of_other_means(ask.words):
        _tell_how_to_pay(turn, ask)
        return True
    return False


def _tell_how_to_pay(turn: Turn, ask: Ask) -> None:
    """What the business takes elsewhere pays for the balance, and not for the deposit."""
    is_of_the_balance = any(phrases.names_the_balance(each.words) for each in turn.message.all(Ask))
    if not (answer_from_articles(turn, ask.words.text) and is_of_the_balance):
        turn.write_once(turn.text("pix_only" if turn.business.booking.deposit_percent else "rule_on_arrival"))


def _keep_in_mind(turn: Turn, ask: Ask, named: Draft) -> None:
    """The suite that a question names, or points at in the list, while there is one to choose."""
    draft, pointed = draft_in(turn.slots), showing.pointed_at(turn, ask)
    suite = named.suite or (pointed and pointed.name)
    if turn.form == FORM and suite and not draft.suite:
        turn.slots.update(slots_of(draft.copy(update={"suite_in_mind": suite})))


def _tell_the_terms(turn: Turn, ask: Ask, named: Draft, is_ours: bool) -> bool:
    if terms.tell_of_extras(turn, ask) or terms.tell_the_address(turn, ask, named):
        return True
    return is_ours and (terms.tell_of_extra_hours(turn, ask, named) or terms.tell_of_guests(turn, ask, named))


def _with_who_and_when(ask: Ask) -> Statement:
    """The remark beside a price question, if it only adds those: "quanto fica? somos 3", "chego às 19h"."""
    added = len(ask.setting.entities) - len(ask.words.entities) if ask.setting else 0
    telling = len(ask.setting.wanted("time", *PARTY_KINDS)) if ask.setting else 0
    return ask.setting if ask.setting and added and added == telling else ask.words


def _waits_for_its_pix(turn: Turn) -> bool:
    current = stored_reservation(turn)
    return not turn.form and SUBJECT.of(turn.slots) == "suites" and current is not None and current.status == "held"


def _tell_of_their_own(turn: Turn, ask: Ask, named: Draft) -> bool:
    """The one that waits for its Pix; with a form open, the draft; else each that is paid and not over."""
    suites, current = turn.app.skill(Suites), stored_reservation(turn)
    held = [current] if current and current.status == "held" else []
    if ask.detail == "pix_validity" and held and held[0].is_payable(turn.now):
        turn.say(
            "own_pix", until=suites.describe.hour(held[0].held_until or turn.now), **suites.describe.values(held[0])
        )
        turn.replies[-1]["invites_to_pay"] = held[0].id
        return True
    if ask.detail not in _OF_A_BOOKING:
        return False
    if turn.form == FORM and not held and ask.detail not in ("code", "booking"):
        return _tell_of_the_draft(turn, ask, named)
    own = [each for each in held or suites.reservations.paid(turn.conversation) if _is_named(turn, each, named)]
    for reservation in own:
        turn.write(suites.describe.detail(reservation, ask.detail or ""))
    return bool(own) or (ask.detail in ("code", "booking") and after_sale.tell_it_was_cancelled(turn))


def _is_named(turn: Turn, reservation: Reservation, named: Draft) -> bool:
    suite = turn.business.suite_with_id(reservation.suite_id)
    return named.suite in (None, suite and suite.name) and named.period in (None, reservation.period)


def _tell_of_the_draft(turn: Turn, ask: Ask, named: Draft) -> bool:
    """A period in the question is tried on it: "o pernoite vai até que horas?"."""
    draft = draft_in(turn.slots)
    stay = stay_of(draft.copy(update={"period": named.period or draft.period}), turn.business)
    if stay is None or named.suite not in (None, draft.suite):
        return False
    if is_told := ask.detail != "departures":
        turn.write(turn.app.skill(Suites).describe.foreseen(stay, ask.detail or ""))
    return is_told


def _tell_the_rules(turn: Turn, ask: Ask, named: Draft) -> bool:
    business, describe = turn.business, turn.app.skill(Suites).describe
    is_of_paying = ask.topic == "pix" or ask.detail in ("pix_validity", "balance")
    if is_of_paying and not business.booking.deposit_percent:
        turn.say("rule_on_arrival")
    elif ask.detail == "pix_validity":
        turn.say("rule_pix", length=describe.length(business.pix.expires_minutes))
    elif ask.detail == "balance" and turn.form == FORM:
        percent = business.booking.deposit_percent
        turn.say("rule_deposit" if percent < 100 else "rule_all_by_pix", percent=percent)
    elif ask.detail in _OF_HOURS:
        suite = named.suite or (draft_in(turn.slots).suite if turn.form == FORM else None)
        lines = describe.hours(_suites(turn, suite, named.period), named.period, ask.detail != "check_in")
        turn.write("\n".join(lines))
    else:
        return False
    return True


def _suites(turn: Turn, name: str | None, period: str | None) -> list[Suite]:
    suites = turn.business.suites
    suites = [suite for suite in suites if period in turn.business.period_names(suite)] or suites
    return [suite for suite in turn.business.suites if suite.name == name] or suites
