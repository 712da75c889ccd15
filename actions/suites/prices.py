"""Answer a price question from the price list. Asking about a suite does not choose it."""

from __future__ import annotations

import json
from decimal import Decimal
from typing import Any

from actions.core.guard import GuardedAction
from actions.core.turn import Turn
from actions.suites.state import FORM, stored_reservation
from balcao.brazil.money import format_reais
from balcao.business import Rate, Suite
from balcao.dialogue.question import Choice, Opening, Question
from balcao.dialogue.slots import SUBJECT
from balcao.language.statement import PARTY_KINDS, Statement
from balcao.skills.suites import pricing
from balcao.skills.suites.alternatives import suites_that_fit
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.pricing import Tariff
from balcao.skills.suites.reading import asks_of_all, read_into
from balcao.skills.suites.reading.rates import rate_named
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.slots import draft_in, slots_of
from balcao.skills.suites.stay import priced, stay_of, tariffs_for
from balcao.understanding.acts import Detail, Set

PriceList = dict[str, list[Tariff]]  # by the suite's name
_MOST_TOLD_IN_FULL = 2  # of more suites, the rates for some dates are only named
_MOST_PRICES = 16  # beyond it, so are the rates for some days of the week


class ListPrices(GuardedAction):
    action_name = "action_answer_price"

    def handle(self, turn: Turn) -> None:
        turn.has_the_last_word = True
        tell(turn, None)


def tell(turn: Turn, words: Statement | None, detail: Detail | None = None) -> None:
    business, asked, draft, reservation = turn.business, Draft(), draft_in(turn.slots), stored_reservation(turn)
    names_any = words and read_into(asked, words, "period", business, turn.written_at.date()).understood
    may_offer = turn.has_the_last_word and not (reservation and reservation.status in ("held", "confirmed"))
    lists_totals = draft.missing(business) == "suite" and draft.day and draft.checkout
    if (
        turn.form == FORM
        and turn.message.first(Set)
        and not names_any
        and (lists_totals or not draft.missing(business))
    ):
        return  # the list or the summary that follows has it
    rate = rate_named(words, business, turn.written_at.date()) if words else None
    opens_the_form = bool(may_offer and words and words.wanted("day", "time") and not rate)
    if words and opens_the_form and not asks_of_all(words):
        _go_on_from_the_last_answer(turn, asked)
    if words and opens_the_form and _form_tells_the_price(turn, asked):
        turn.start_form(FORM, Opening(words=words.as_json()))
        return
    if not turn.form:
        SUBJECT.put(turn.slots, "suites")
    has_its_own_dates = bool(rate or asked.day or asked.month or asked.doubts.get("day"))
    if turn.form == FORM and not has_its_own_dates:
        asked.day, asked.time = draft.day, draft.time
        asked.checkout = asked.checkout or (None if asked.nights or asked.period else draft.checkout)
    if turn.form == FORM and (asked.checkout or asked.nights):
        _join_with_the_draft(turn, asked, draft, has_its_own_dates)
    prices = _price_list(turn, asked, words, rate, detail)
    is_choosing = turn.form == FORM and draft.missing(business) == "suite"
    is_in_full = len(prices) <= _MOST_TOLD_IN_FULL or bool(rate or asked.day or asked.month)
    told = prices if is_in_full else _in_brief(prices)
    lines = {name: _line(turn, name, tariffs, asked) for name, tariffs in told.items()}
    if len(prices) > 1 and (is_choosing or may_offer):
        _tell_the_rest(turn, prices, lines, asked, words)
        choices = [
            Choice(
                label=line.replace("\n", " "),
                values=_values(business.suite(name), asked),
                action=None if turn.form else FORM,
            )
            for name, line in lines.items()
        ]
        subject = {"form": FORM, "opening": Opening(values=_values(None, asked)).dict()}
        turn.ask(Question(kind="suite", text=turn.text("price_list_to_choose"), choices=choices, subject=subject))
        return
    if turn.form == FORM and draft.suite and draft.suite not in prices and _compares(words, detail):
        _tell_the_rest(turn, prices, lines, asked, words)
        _offer_instead(turn, lines, draft.suite)
        return
    turn.write("\n".join(lines.values()))
    _tell_the_rest(turn, prices, lines, asked, words)
    if words and opens_the_form:
        turn.start_form(FORM, Opening(words=words.as_json()))
    elif may_offer:
        opening = Opening(values=_values(business.suite(next(iter(prices))), asked))
        turn.offer("form", turn.text("offer_booking"), form=FORM, opening=opening.dict())


def _offer_instead(turn: Turn, lines: dict[str, str], chosen: str) -> None:
    """With the summary after them, a "pode ser" that is meant for one of these would buy the other suite."""
    choices = [Choice(label=line.replace("\n", " "), values={"suite": name}) for name, line in lines.items()]
    text = turn.text("price_ask_instead" if choices[1:] else "price_ask_this_instead", suite=chosen)
    turn.ask(Question(kind="suite_change", text=text, choices=choices))


def tell_of_a_new_day(turn: Turn, before: Draft, draft: Draft) -> None:
    """Its prices, if they are not those of the day that it replaces."""
    suite = turn.business.suite(draft.suite)
    if suite and before.day and draft.day and before.day != draft.day:
        old, new = (
            tariffs_for(draft.copy(update={"day": day}), suite, turn.business, turn.now)
            for day in (before.day, draft.day)
        )
        if old and new and old != new and not priced(draft, turn.business):
            turn.write(_line(turn, suite.name, new, draft))


def _join_with_the_draft(turn: Turn, asked: Draft, draft: Draft, has_its_own_dates: bool) -> None:
    """A stay's total is for the party that was told, and a booking that had no dates takes those asked about."""
    if not asked.guests:
        asked.adults, asked.children, asked.ages = draft.adults, draft.children, draft.ages
        asked.rooms = max(asked.rooms, draft.rooms)
    if asked.day and asked.checkout and not (draft.day or draft.checkout or draft.nights):
        draft.put("day", asked.day)
        draft.put("checkout", asked.checkout)
    if asked.suite and has_its_own_dates and not draft.suite:
        draft.doubts["suite"] = [asked.suite]  # the form offers it, in place of the whole list
    turn.slots.update(slots_of(draft))


def _go_on_from_the_last_answer(turn: Turn, asked: Draft) -> None:
    """ "E no sábado?" is about the same suite and period."""
    offer = turn.fresh_question
    if offer and offer.subject.get("form") == FORM and not offer.subject.get("is_remembered"):
        for field in ("suite", "period"):
            if not (getattr(asked, field) or field in asked.doubts or asked.branch):
                setattr(asked, field, offer.opening.values.get(field))


def _in_brief(prices: PriceList) -> PriceList:
    """A suite that has no standard price keeps its rates."""
    usual, standard = PriceList(), PriceList()
    for name, tariffs in prices.items():
        own = [each for each in tariffs if not each.rate]
        usual[name] = [each for each in tariffs if not (own and each.rate and each.rate.dates)]
        standard[name] = own or tariffs
    return usual if sum(map(len, usual.values())) <= _MOST_PRICES else standard


def _form_tells_the_price(turn: Turn, asked: Draft) -> bool:
    """In its list of suites or its summary; or else it has to say why there is no such stay."""
    checked = asked.copy(deep=True)
    if check(checked, turn.business, turn.now) or not (checked.suite and checked.missing(turn.business)):
        return True
    suite = turn.business.suite(checked.suite)
    is_refused = priced(checked, turn.business) and not stay_of(checked, turn.business)
    return bool(is_refused or (suite and not tariffs_for(checked, suite, turn.business, turn.now)))


def _compares(words: Statement | None, detail: Detail | None) -> bool:
    return bool(words and (detail in ("cheapest", "dearest") or (detail == "budget" and _limit(words))))


def _price_list(
    turn: Turn, asked: Draft, words: Statement | None, rate: Rate | None, detail: Detail | None
) -> PriceList:
    limit = _limit(words) if detail == "budget" else None
    compares = _compares(words, detail)
    if compares and turn.form == FORM and not (limit or asked.period):
        asked.period = draft_in(turn.slots).period
    suites = _fitting(turn, asked.copy(update={"doubts": {}})) if compares else _suites_in_question(turn, asked, words)
    prices = {suite.name: _tariffs(turn, suite, asked, rate) for suite in suites}
    return _compared(turn, prices, asked.period, detail == "dearest", limit) if compares else prices


def _tariffs(turn: Turn, suite: Suite, asked: Draft, rate: Rate | None) -> list[Tariff]:
    """Where a rate gives no price, the standard one stands."""
    minutes = asked.minutes(turn.business)
    if minutes and asked.period not in suite.prices and (sold := pricing.period_for(minutes, suite, turn.business)):
        period, hours = sold
        tariffs = _tariffs(turn, suite, asked.copy(update={"period": period, "extra_hours": 0}), rate)
        length = turn.app.skill(Suites).describe.length(minutes)
        return [pricing.stretched(each, hours, suite, length) for each in tariffs] if hours else tariffs
    any_day = tariffs_for(Draft(period=asked.period), suite, turn.business, turn.now)
    if rate:
        own = {each.period: each for each in any_day if each.rate is rate}
        return list(({each.period: each for each in any_day if not each.rate} | own).values()) or any_day
    return tariffs_for(asked, suite, turn.business, turn.now) or any_day


def _suites_in_question(turn: Turn, asked: Draft, words: Statement | None) -> list[Suite]:
    """Those named; else the one being talked about, unless the question is about all."""
    names = [asked.suite] if asked.suite else asked.doubts.get("suite", [])
    if not (names or asked.branch) and words and not asks_of_all(words):
        offered = turn.question.opening.values.get("suite") if turn.question and turn.follows_question else None
        names = [offered or draft_in(turn.slots).suite or ""]
    return [suite for suite in turn.business.suites if suite.name in names] or _fitting(turn, asked)


def _fitting(turn: Turn, asked: Draft) -> list[Suite]:
    names = {other.suite for other in suites_that_fit(asked, turn.business, turn.now)}
    return [suite for suite in turn.business.suites if suite.name in names] or turn.business.suites


def _limit(words: Statement | None) -> Decimal | None:
    amounts = (words.wanted("price") or words.wanted("number")) if words else []
    return max((Decimal(each.value) for each in amounts if each.value), default=None)


def _compared(
    turn: Turn, prices: PriceList, period: str | None, wants_dearest: bool, limit: Decimal | None
) -> PriceList:
    """Those within the limit, or else the one at the extreme. Like is compared with like: by the period, if any."""
    prices = {name: tariffs for name, tariffs in prices.items() if period and tariffs[0].period == period} or prices
    within = {name: [each for each in tariffs if limit and each.price <= limit] for name, tariffs in prices.items()}
    if limit and any(within.values()):
        turn.say("price_within", limit=format_reais(limit))
        return {name: tariffs for name, tariffs in within.items() if tariffs}
    pick = max if wants_dearest else min
    usual = {
        name: [each for each in tariffs if not (each.rate and each.rate.dates)] or tariffs
        for name, tariffs in prices.items()
    }
    costs = {name: pick(each.price for each in tariffs) for name, tariffs in usual.items()}
    extreme = pick(costs.values())
    heading = "price_none_within" if limit else "price_dearest" if wants_dearest else "price_cheapest"
    turn.say(heading, limit=format_reais(limit or extreme))
    return {name: usual[name] for name, cost in costs.items() if cost == extreme}


def _line(turn: Turn, name: str, tariffs: list[Tariff], asked: Draft) -> str:
    """The whole stay's price, if the question has its dates. Else the standard prices, and each rate's below them."""
    describe, suite = turn.app.skill(Suites).describe, turn.business.suite(name)
    assert suite is not None
    trial = asked.copy(deep=True, update={"suite": name})
    if not check(trial, turn.business, turn.now) and (stay := stay_of(trial, turn.business)):
        return describe.prices.total(describe.stay(stay), trial, stay.total)
    name, words = describe.with_its_branch(suite), describe.prices
    standard = [each for each in tariffs if not each.rate]
    told = [words.tariffs(standard)] if standard else []
    if suite.nightly and tariffs == standard and asked.nights and 1 < asked.nights <= turn.business.booking.max_nights:
        total = format_reais(pricing.Line(kind="night", price=standard[0].price, count=asked.nights).amount)
        told.append(turn.text("price_of", name=turn.text("nights", count=asked.nights), price=total))
    rates = [rate for rate in turn.business.rates if any(each.rate is rate for each in tariffs)]
    if not standard and len(rates) == 1:
        return turn.text("price_line_at_rate", name=name, rate=words.rate(rates[0]), prices=words.tariffs(tariffs))
    lines = [turn.text("price_line", name=name, prices=" · ".join(told))]
    for rate in rates:
        own = [each for each in tariffs if each.rate is rate]
        lines.append(turn.text("price_at_rate", rate=words.rate(rate), prices=words.tariffs(own)))
    return "\n".join(lines)


def _tell_the_rest(turn: Turn, prices: PriceList, lines: dict[str, str], asked: Draft, words: Statement | None) -> None:
    """The rates that the lines leave out, and what the guests and extras of the question add."""
    business, describe = turn.business, turn.app.skill(Suites).describe.prices
    untold = {
        each.rate.name: each.rate
        for name, tariffs in prices.items()
        for each in tariffs
        if each.rate and each.rate.name not in lines[name]
    }
    if untold and not asked.day:
        turn.say("price_other_dates", rates=turn.app.say.listing([describe.rate(rate) for rate in untold.values()]))
    suites = [suite for suite in business.suites if suite.name in prices]
    for capacity in filter(None, map(describe.capacity, suites)) if words and words.wanted(*PARTY_KINDS) else ():
        turn.write(capacity)
    for extra in business.extras:
        if words and any(each.value == extra.name for each in words.wanted("extra")):
            turn.write(describe.extra(extra))


def _values(suite: Suite | None, asked: Draft) -> dict[str, Any]:
    """Of the booking that a question about these prices would become."""
    values: dict[str, Any] = {"suite": suite.name} if suite else {}
    kept = {"day", "month", "checkout", "adults", "children", "ages", "rooms", "extras", "takers"}
    values |= json.loads(asked.json(include=kept, exclude_defaults=True))
    if asked.period and (suite is None or not suite.nightly):
        values["period"] = asked.period
    if asked.nights and (suite is None or suite.nightly):
        values["nights"] = asked.nights
    return values
