"""The suite form's questions."""

from __future__ import annotations

import json

from actions.core.turn import Turn
from balcao.brazil.money import format_reais
from balcao.business import Suite
from balcao.dialogue.question import SUMMARY, Choice, Question
from balcao.skills.suites.draft import Draft, Field
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import Stay, lowest_price, stay_of
from balcao.storage.tables import Reservation


def ask_for(turn: Turn, draft: Draft, field: Field) -> Question:
    suite = turn.business.suite(draft.suite)
    readings = draft.doubts.get(field, [])
    if field == "suite":
        suites = [each for each in turn.business.suites if each.name in readings or not readings]
        labels = {each.name: _suite_label(turn, each, draft.period) for each in suites}
    elif field == "period" and suite:
        labels = {
            period: turn.text("choice_priced", name=period, price=format_reais(price))
            for period, price in suite.prices.items()
        }
    else:
        labels = {reading: turn.app.skill(Suites).describe.value(field, reading) for reading in readings}
    response = f"suite_which_{field}" if readings and field != "period" else f"suite_ask_{field}"
    if field == "day" and not readings and draft.is_nightly(turn.business):
        response = "suite_ask_arrival"
    elif field == "time" and len(readings) == 1:
        response = "suite_did_you_mean"
    choices = [Choice(label=label, values={field: value}) for value, label in labels.items()]
    return Question(kind=field, text=turn.text(response), choices=choices)


def _suite_label(turn: Turn, suite: Suite, period: str | None) -> str:
    if period in suite.prices and period:
        return turn.text("choice_priced", name=suite.name, price=format_reais(suite.prices[period]))
    response = "choice_nightly" if suite.nightly else "choice_from"
    return turn.text(response, name=suite.name, price=format_reais(lowest_price(suite)))


def ask_what_to_change(turn: Turn, draft: Draft) -> Question:
    choices = [Choice(label=turn.text(f"field_{field}"), values={field: None}) for field in draft.fields(turn.business)]
    choices.append(Choice(label=turn.text("choice_give_up"), action="action_cancel"))
    return Question(kind="change", text=turn.text("suite_ask_change"), choices=choices)


def offer_alternatives(turn: Turn, draft: Draft, stay: Stay) -> Question:
    describe = turn.app.skill(Suites).describe
    turn.say("suite_unavailable", stay=describe.stay(stay))
    choices = [
        Choice(
            label=turn.text("choice_priced", name=describe.stay(other), price=format_reais(other.total)),
            values=json.loads(alternative.json(include=set(draft.fields(turn.business)))),
        )
        for alternative in turn.app.skill(Suites).reservations.alternatives(draft)
        if (other := stay_of(alternative, turn.business))
    ]
    if not choices:
        return ask_what_to_change(turn, draft)
    return Question(kind="alternative", text=turn.text("suite_ask_alternative"), choices=choices)


def summary(turn: Turn, quote: Reservation) -> Question:
    text = turn.text("suite_summary", quote=turn.app.skill(Suites).describe.quote(quote))
    return Question(kind=SUMMARY, text=text, subject=acceptance_of(quote))


def acceptance_of(quote: Reservation) -> dict[str, str]:
    return {"reservation": quote.id, "amount": str(quote.amount_due)}
