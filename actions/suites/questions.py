"""The suite form's questions."""

from __future__ import annotations

import json

from actions.core.turn import Turn
from balcao.brazil.money import format_reais
from balcao.business import Suite
from balcao.dialogue.question import SUMMARY, Choice, Question
from balcao.skills.suites import pricing
from balcao.skills.suites.alternatives import suites_that_fit
from balcao.skills.suites.draft import OF_THE_STAY, Draft, Field
from balcao.skills.suites.pricing import Refusal
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import Stay, priced, stay_of, tariffs_for
from balcao.storage.bookings import Reservation

_WHAT_MENDS = {"min_nights": "checkout", "arrival": "time"}  # so a bare day or hour in reply is read as that


def ask_for(turn: Turn, draft: Draft, field: Field) -> Question:
    suite, readings = turn.business.suite(draft.suite), draft.doubts.get(field, [])
    if field == "suite":
        return _which_suite(turn, draft)
    if field == "period" and suite:
        labels = _period_labels(turn, draft, suite)
    else:
        labels = {reading: turn.app.skill(Suites).describe.value(field, reading) for reading in readings}
    response = f"suite_which_{field}" if readings and field != "period" else f"suite_ask_{field}"
    if field == "day" and not readings and draft.is_nightly(turn.business):
        response = "suite_ask_arrival"
    elif field == "day" and draft.is_nightly(turn.business):
        response = "suite_which_arrival"
    elif field == "period" and len(labels) == 1:
        response = "suite_ask_only_one"
    elif field == "time" and len(readings) == 1:
        response = "suite_did_you_mean"
    elif field == "adults" and draft.children:
        response = "suite_ask_adults_too"
    elif field == "ages" and draft.children - len(draft.ages or ()) == 1:
        response = "suite_ask_last_age" if draft.ages else "suite_ask_age"
    choices = [Choice(label=label, values={field: value}) for value, label in labels.items()]
    return Question(kind=field, text=turn.text(response), choices=choices)


def _which_suite(turn: Turn, draft: Draft) -> Question:
    """Those that fit, and that are free if the dates are known."""
    fitting, reservations = suites_that_fit(draft, turn.business, turn.now), turn.app.skill(Suites).reservations
    if not fitting:
        return _nothing_fits(turn, draft)
    stays = [(other, priced(other, turn.business)) for other in fitting]
    free = [other for other, stay in stays if stay is None or (isinstance(stay, Stay) and reservations.is_free(stay))]
    if not free and (stay := stays[0][1]):
        return offer_alternatives(turn, fitting[0], stay, or_else=fitting[1:])
    first_nights = [_refusal_of_the_first_night(turn, other) for other in fitting]
    if all(first_nights) and (refusal := first_nights[0]):
        return offer_alternatives(turn, fitting[0].one_night(), refusal, [each.one_night() for each in fitting[1:]])
    if draft.doubts.get("suite") and len(free) < len(draft.doubts["suite"]):
        turn.say("only_these_are_free")
    response = (
        "suite_ask_only_one"
        if len(free) == 1
        else "suite_which_suite"
        if "suite" in draft.doubts
        else "suite_ask_suite"
    )
    return Question(
        kind="suite", text=turn.text(response), choices=[_suite_choice(turn, other, draft) for other in free]
    )


def _suite_choice(turn: Turn, draft: Draft, asked: Draft) -> Choice:
    business, describe = turn.business, turn.app.skill(Suites).describe
    suite = business.suite(draft.suite)
    assert suite is not None
    name, stay = describe.with_its_count(describe.with_its_branch(suite), draft.rooms), stay_of(draft, business)
    tariffs = tariffs_for(draft, suite, business, turn.now) or pricing.standard_tariffs(suite)
    prices = {each.price * draft.rooms for each in tariffs if not (each.rate and each.rate.package)} or {
        tariffs[0].price * draft.rooms
    }
    values = {"suite": suite.name} | ({"rooms": draft.rooms} if draft.rooms != asked.rooms else {})
    if stay:
        response = "choice_priced" if stay.period else "choice_for_the_stay"
        return Choice(label=describe.prices.total(name, draft, stay.total, response), values=values)
    if (
        len(prices) > 1
        or not (draft.period or suite.nightly)
        or draft.extra_hours
        or (tariffs[0].rate and tariffs[0].rate.package)
    ):
        response = "choice_from"
    else:
        response = "choice_nightly" if suite.nightly else "choice_priced"
    return Choice(label=turn.text(response, name=name, price=format_reais(min(prices))), values=values)


def _period_labels(turn: Turn, draft: Draft, suite: Suite) -> dict[str, str]:
    """Those that can start at the hour of arrival. If none can, picking one tells when it does."""
    drafts = {period: draft.copy(update={"period": period}) for period in turn.business.period_names(suite)}
    labels = {
        period: turn.app.skill(Suites).describe.prices.total(period, other, stay.total)
        for period, other in drafts.items()
        if (stay := stay_of(other, turn.business))
    }
    return labels or {period: period for period in drafts}


def ask_what_to_change(turn: Turn, draft: Draft) -> Question:
    choices = [Choice(label=turn.text(f"field_{field}"), values={field: None}) for field in draft.fields(turn.business)]
    choices += [
        Choice(
            label=turn.text("choice_without", name=extra), values={"extras": [e for e in draft.extras if e != extra]}
        )
        for extra in dict.fromkeys(draft.extras)
    ]
    choices.append(
        Choice(label=turn.text("choice_keep" if draft.replaces else "choice_give_up"), action="action_cancel")
    )
    return Question(kind="change", text=turn.text("suite_ask_change"), choices=choices)


def instead_of(turn: Turn, draft: Draft) -> Question | None:
    """What would work, as soon as the draft has enough to tell that it cannot be booked."""
    stay = priced(draft, turn.business)
    if stay is None and (stay := _refusal_of_the_first_night(turn, draft)):
        draft = draft.one_night()
    if isinstance(stay, Refusal) and stay.kind in ("guests", "rooms"):
        return _offer_what_fits(turn, draft, stay)
    if stay is None or (
        isinstance(stay, Stay)
        and (not draft.missing(turn.business) or turn.app.skill(Suites).reservations.is_free(stay))
    ):
        return None
    return offer_alternatives(turn, draft, stay)


def _refusal_of_the_first_night(turn: Turn, draft: Draft) -> Refusal | None:
    """Closed dates and packages are told of before the check-out is asked for."""
    if draft.missing(turn.business) != "checkout" or "checkout" in draft.doubts:
        return None
    stay = priced(draft.one_night(), turn.business)
    return stay if isinstance(stay, Refusal) and stay.dates else None


def _offer_what_fits(turn: Turn, draft: Draft, refusal: Refusal) -> Question:
    suites = turn.app.skill(Suites)
    turn.write(suites.describe.prices.refusal(refusal, draft.suite or "", draft.period))
    fitting = suites_that_fit(draft, turn.business, turn.now)
    if refusal.kind == "rooms" and refusal.limit:
        fitting.insert(0, draft.copy(update={"rooms": refusal.limit}))
    stays = ((other, priced(other, turn.business)) for other in fitting)
    free = [
        other for other, stay in stays if stay is None or (isinstance(stay, Stay) and suites.reservations.is_free(stay))
    ]
    choices = [_suite_choice(turn, other, draft) for other in free or fitting]
    if not choices:
        return _nothing_fits(turn, draft)
    return Question(
        kind="suite", text=turn.text("suite_ask_what_fits" if choices[1:] else "suite_ask_only_one"), choices=choices
    )


def _nothing_fits(turn: Turn, draft: Draft) -> Question:
    turn.say("nothing_fits")
    smaller = Choice(label=turn.text("choice_smaller_group"), values={"adults": None, "rooms": 1})
    choices = [smaller, Choice(label=turn.text("choice_give_up"), action="action_cancel")]
    return Question(kind="change", text=turn.text("suite_ask_change"), choices=choices)


def offer_alternatives(
    turn: Turn, draft: Draft, wanted: Stay | Refusal, or_else: list[Draft] | None = None
) -> Question:
    """`or_else` are the same request in other suites, when the customer has not chosen one."""
    suites, business = turn.app.skill(Suites), turn.business
    describe, others = suites.describe, suites.reservations.alternatives(draft)
    if isinstance(wanted, Refusal):
        turn.write(describe.prices.refusal(wanted, draft.suite or "", draft.period))
    elif or_else:
        turn.say("suites_unavailable")
    else:
        turn.say("suite_unavailable", stay=describe.stay(wanted))
    others += [
        other for each in or_else or () for other in suites.reservations.alternatives(each)[:1] if other not in others
    ]
    choices = [
        Choice(
            label=describe.prices.total(describe.stay(stay), other, stay.total),
            values=json.loads(other.json(include={*OF_THE_STAY, "rooms", "extra_hours"})),
        )
        for other in others
        if (stay := stay_of(other, business))
    ]
    if not choices:
        return ask_what_to_change(turn, draft)
    kind = _WHAT_MENDS.get(wanted.kind) if isinstance(wanted, Refusal) else None
    response = "suite_ask_alternative" if choices[1:] else "suite_ask_only_one"
    return Question(kind=kind or "alternative", text=turn.text(response), choices=choices)


def summary(turn: Turn, quote: Reservation) -> Question:
    suites = turn.app.skill(Suites)
    shown = suites.describe.quote(quote)
    if booked := suites.reservations.get(turn.conversation, quote.replaces):
        text = turn.text("move_summary", old=suites.describe.stay(booked), quote=shown)
    else:
        text = turn.text("suite_summary" if quote.amount_due else "suite_summary_on_arrival", quote=shown)
    return Question(kind=SUMMARY, text=text, subject=acceptance_of(quote))


def acceptance_of(quote: Reservation) -> dict[str, str]:
    return {"reservation": quote.id, "amount": str(quote.amount_due)}
