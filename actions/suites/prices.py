"""Answer a price question from the price list. Asking about a suite does not choose it."""

from __future__ import annotations

import re

from actions.core.guard import GuardedAction
from actions.core.question import Choice, Question
from actions.core.turn import Turn
from actions.store.products import answer_from_store
from actions.suites.state import FORM, stored_reservation
from balcao.brazil.money import format_reais
from balcao.brazil.text import fold
from balcao.business import Suite
from balcao.language.message import Entity, Message
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import read_into

_ALL = re.compile(r"\b(?:suites|quartos|outr[ao]s|tod[ao]s|cada|tabela|opcoes|quais|demais)\b")


class AnswerPrice(GuardedAction):
    action_name = "action_answer_price"

    async def handle(self, turn: Turn) -> None:
        if _may_be_of_a_product(turn) and await answer_from_store(turn, turn.message.text):
            return
        asked = Draft()
        if turn.message.intent == "ask_price":  # a number picked from the menu is not about periods
            read_into(asked, turn.message, "period", turn.business, turn.written_at.date())
        reservation = stored_reservation(turn)
        is_booked = reservation is not None and reservation.status in ("held", "confirmed")
        if turn.message.wanted("day", "time") and not (turn.form or is_booked):
            turn.start_form(FORM, Message(turn.message.text, "book_suite", turn.message.entities))
            return
        suites = _suites_in_question(turn, asked)
        lines = [_prices(turn, suite, asked) for suite in suites]
        is_choosing = turn.form == FORM and turn.question is not None and turn.question.kind == "suite"
        if len(suites) > 1 and (is_choosing or not (turn.form or is_booked)):
            choices = [_choice(turn, suite, line, asked) for suite, line in zip(suites, lines, strict=True)]
            subject = {"form": FORM, "message": _request(None, asked).as_json()}
            turn.ask(Question(kind="suite", text=turn.text("price_list_to_choose"), choices=choices, subject=subject))
            return
        turn.write("\n".join(lines))
        if not (turn.form or is_booked):
            request = _request(suites[0], asked).as_json()
            turn.offer("form", turn.text("offer_booking"), form=FORM, message=request)


def _may_be_of_a_product(turn: Turn) -> bool:
    """The classifier cannot know a store's names, so it may take "quanto custa o remo?" for a suite's price."""
    return turn.message.intent == "ask_price" and not turn.message.wanted("suite", "period", "duration", "nights")


def _suites_in_question(turn: Turn, asked: Draft) -> list[Suite]:
    """Those named; else the one being talked about, unless the question is about all."""
    names = [asked.suite] if asked.suite else asked.doubts.get("suite", [])
    is_general = _ALL.search(fold(turn.message.text)) or turn.message.wanted("superlative")
    if not names and not is_general and turn.message.intent == "ask_price":
        offered = turn.question.subject.get("message") if turn.question and turn.follows_question else None
        named = Message.from_json(offered).wanted("suite") if offered else []
        names = [entity.value for entity in named] or [turn.slots["suite"]]
    return [suite for suite in turn.business.suites if suite.name in names] or turn.business.suites


def _prices(turn: Turn, suite: Suite, asked: Draft) -> str:
    if suite.nightly:
        prices = [turn.text("price_nightly", price=format_reais(suite.nightly.price))]
        if asked.nights and 1 < asked.nights <= turn.business.booking.max_nights:
            total = format_reais(suite.nightly.price * asked.nights)
            prices.append(turn.text("price_of", name=turn.text("nights", count=asked.nights), price=total))
    else:
        periods = [period for period in suite.prices if period == asked.period] or list(suite.prices)
        prices = [turn.text("price_of", name=period, price=format_reais(suite.prices[period])) for period in periods]
    return turn.text("price_line", name=suite.name, prices=" · ".join(prices))


def _request(suite: Suite | None, asked: Draft) -> Message:
    """The booking that a question about these prices would become."""
    values = [Entity("suite", 0, 0, suite.name)] if suite else []
    if asked.period and (suite is None or asked.period in suite.prices):
        values.append(Entity("period", 0, 0, asked.period))
    if asked.nights and (suite is None or suite.nightly):
        values.append(Entity("nights", 0, 0, asked.nights))
    return Message("", "book_suite", tuple(values))


def _choice(turn: Turn, suite: Suite, line: str, asked: Draft) -> Choice:
    if turn.form:
        return Choice(label=line, values={"suite": suite.name})
    return Choice(label=line, values={"opening_message": _request(suite, asked).as_json()}, action=FORM)
