"""Answer a price question from the price list. Asking about a suite does not choose it."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from actions.suites.state import FORM, stored_reservation
from balcao.brazil.money import format_reais
from balcao.business import Suite
from balcao.dialogue.question import Choice, Opening, Question
from balcao.dialogue.slots import SUBJECT
from balcao.language.statement import Statement
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import asks_of_all, read_into
from balcao.skills.suites.slots import draft_in
from balcao.skills.suites.stay import highest_price, lowest_price
from balcao.understanding.acts import Detail, Set


class ListPrices(GuardedAction):
    action_name = "action_answer_price"

    async def handle(self, turn: Turn) -> None:
        turn.has_the_last_word = True
        tell(turn, None)


def tell(turn: Turn, words: Statement | None, detail: Detail | None = None) -> None:
    asked, draft, reservation = Draft(), draft_in(turn.slots), stored_reservation(turn)
    names_any = words and read_into(asked, words, "period", turn.business, turn.written_at.date()).understood
    may_offer = turn.has_the_last_word and not (reservation and reservation.status in ("held", "confirmed"))
    if turn.form == FORM and turn.message.first(Set) and not (names_any or draft.missing(turn.business)):
        return  # the summary that follows has it
    if may_offer and words and words.wanted("day", "time"):
        turn.start_form(FORM, Opening(words=words.as_json()))
        return
    if not turn.form:
        SUBJECT.put(turn.slots, "suites")
    suites, limit = _suites_in_question(turn, asked, words), _limit(words) if detail == "budget" else None
    if words and (limit or detail in ("cheapest", "dearest")):
        asked = Draft(period=asked.period or (draft.period if turn.form == FORM and not limit else None))
        suites, limit = _compared(turn, asked, detail == "dearest", limit)
    lines = [_prices(turn, suite, asked, limit) for suite in suites]
    is_choosing = turn.form == FORM and draft.missing(turn.business) == "suite"
    if len(suites) > 1 and (is_choosing or may_offer):
        choices = [_choice(turn, suite, line, asked) for suite, line in zip(suites, lines, strict=True)]
        subject = {"form": FORM, "opening": Opening(values=_values(None, asked)).dict()}
        turn.ask(Question(kind="suite", text=turn.text("price_list_to_choose"), choices=choices, subject=subject))
        return
    turn.write("\n".join(lines))
    if may_offer:
        turn.offer(
            "form", turn.text("offer_booking"), form=FORM, opening=Opening(values=_values(suites[0], asked)).dict()
        )


def _suites_in_question(turn: Turn, asked: Draft, words: Statement | None) -> list[Suite]:
    """Those named; else the one being talked about, unless the question is about all."""
    names = [asked.suite] if asked.suite else asked.doubts.get("suite", [])
    if not names and words and not asks_of_all(words):
        offered = turn.question.opening.values.get("suite") if turn.question and turn.follows_question else None
        names = [offered or draft_in(turn.slots).suite or ""]
    return [suite for suite in turn.business.suites if suite.name in names] or turn.business.suites


def _limit(words: Statement | None) -> Decimal | None:
    amounts = (words.wanted("price") or words.wanted("number")) if words else []
    return max((Decimal(each.value) for each in amounts if each.value), default=None)


def _compared(
    turn: Turn, asked: Draft, wants_dearest: bool, limit: Decimal | None
) -> tuple[list[Suite], Decimal | None]:
    """Those within the limit, or else the one at the extreme. Like is compared with like: by the period, if any."""
    suites = turn.business.suites
    costs = {suite.name: suite.prices[asked.period] for suite in suites if asked.period in suite.prices}
    costs = costs or {suite.name: (highest_price if wants_dearest else lowest_price)(suite) for suite in suites}
    if limit and (within := [suite for suite in suites if costs.get(suite.name, limit + 1) <= limit]):
        turn.say("price_within", limit=format_reais(limit))
        return within, limit
    extreme = (max if wants_dearest else min)(costs.values())
    heading = "price_none_within" if limit else "price_dearest" if wants_dearest else "price_cheapest"
    turn.say(heading, limit=format_reais(limit or extreme))
    return [suite for suite in suites if costs.get(suite.name) == extreme], None


def _prices(turn: Turn, suite: Suite, asked: Draft, limit: Decimal | None) -> str:
    if suite.nightly:
        prices = [turn.text("price_nightly", price=format_reais(suite.nightly.price))]
        if asked.nights and 1 < asked.nights <= turn.business.booking.max_nights:
            total = format_reais(suite.nightly.price * asked.nights)
            prices.append(turn.text("price_of", name=turn.text("nights", count=asked.nights), price=total))
    else:
        periods = [period for period in suite.prices if period == asked.period] or list(suite.prices)
        periods = [period for period in periods if limit is None or suite.prices[period] <= limit]
        prices = [turn.text("price_of", name=period, price=format_reais(suite.prices[period])) for period in periods]
    return turn.text("price_line", name=suite.name, prices=" · ".join(prices))


def _values(suite: Suite | None, asked: Draft) -> dict[str, Any]:
    """Of the booking that a question about these prices would become."""
    values: dict[str, Any] = {"suite": suite.name} if suite else {}
    if asked.period and (suite is None or asked.period in suite.prices):
        values["period"] = asked.period
    if asked.nights and (suite is None or suite.nightly):
        values["nights"] = asked.nights
    return values


def _choice(turn: Turn, suite: Suite, line: str, asked: Draft) -> Choice:
    return Choice(label=line, values=_values(suite, asked), action=None if turn.form else FORM)
