"""One booking: entering it, moving it, settling it and cancelling it."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from aiohttp import web

from balcao.brazil import phones
from balcao.brazil.money import format_reais, parse_reais
from balcao.business import Suite
from balcao.desk.contacts import Contact
from balcao.desk.visit import Routes, Visit
from balcao.errors import BalcaoError
from balcao.skills.suites.draft import OLDEST_CHILD, Draft
from balcao.skills.suites.pricing import MOST_EXTRA_HOURS, Refusal
from balcao.skills.suites.skill import Suites
from balcao.skills.suites.stay import Stay, draft_of, priced
from balcao.storage.bookings import NOTHING, UNKNOWN_SUITE, Reservation

_MOST_OF_ANYTHING, _LONGEST_NAME = 99, 80
_REFUSALS = {
    "not_sold": "Essa opção não é vendida assim. Confira o período, as horas a mais e os adicionais.",
    "rooms": "Só existem {limit} unidades dessa opção.",
    "guests": "Cabem até {limit} pessoas em cada unidade.",
    "closed": "Não há vendas de {first:%d/%m} a {last:%d/%m}, por causa de “{rate}”.",
    "package": "Essas datas só saem no pacote “{rate}”, de {first:%d/%m} a {last:%d/%m}.",
    "min_nights": "A tarifa “{rate}” pede pelo menos {limit} noites.",
    "arrival": "Esse período não aceita entrada nessa hora.",
}
routes = Routes()


@routes.get("/reserva")
def booking(visit: Visit) -> web.StreamResponse:
    booked, describe = _booked(visit), visit.app.skill(Suites).describe
    lines = [describe.prices.line(line, booked.period) for line in Stay.of(booked).lines]
    return visit.page("suites/booking", stay=booked, lines=lines, why_in_review=describe.why_in_review)


@routes.get("/reservas/nova")
def form(visit: Visit) -> web.StreamResponse:
    """With an `id`, it moves that booking."""
    business, booked = visit.app.business(), _booked(visit) if visit["id"] else None
    suite = business.suite(visit["suite"]) or (booked and business.suite_with_id(booked.suite_id)) or business.suites[0]
    day = visit.day("dia", visit.now.date())
    values = {"day": day, "time": f"{visit.now:%H:%M}", "checkout": day + timedelta(days=1), "rooms": 1}
    return visit.page(
        "suites/entry", booked=booked, suite=suite, values=_values_of(visit, booked) if booked else values
    )


@routes.post("/reservas/nova")
def enter(visit: Visit) -> web.StreamResponse:
    suites, name = visit.app.skill(Suites), " ".join(visit["name"].split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise BalcaoError(f"Escreva o nome do hóspede, com até {_LONGEST_NAME} letras.")
    if (phone := phones.canonical(visit["phone"])) is None and visit["phone"]:
        raise BalcaoError("Escreva o telefone com o DDD, ou deixe-o em branco.")
    stay, paid = replace(_stay(visit), guest_name=name), _amount(visit, "paid", "Escreva o valor já pago")
    suites.front_desk.check(stay, paid)
    money = [f"Já pago: {format_reais(paid)}"] * bool(paid) + [f"A receber: {format_reais(stay.total - paid)}"]
    visit.confirm(f"Reservar para {name}?", [*_described(visit, stay), *money], "Reservar")
    entered = suites.front_desk.enter(stay, phone, paid)
    visit.record("booking", f"Fez a reserva {entered.id}, de {format_reais(entered.total)}.", entered.conversation)
    return visit.done(f"Reserva {entered.id} feita.", to=f"/reserva?id={entered.id}")


@routes.post("/reservas/remarcar")
def move(visit: Visit) -> web.StreamResponse:
    suites, booked = visit.app.skill(Suites), _booked(visit)
    stay = replace(_stay(visit, draft_of(booked, visit.app.business())), replaces=booked.id)
    suites.front_desk.check(stay)
    left = stay.total - booked.refundable - booked.paid_by_hand
    money = f"A receber: {format_reais(left)}" if left >= 0 else f"A devolver: {format_reais(-left)}"
    before = f"Antes: {suites.describe.stay(booked)}, por {format_reais(booked.total)}"
    visit.confirm("Remarcar assim?", [before, *_described(visit, stay), money], "Remarcar")
    moved = suites.front_desk.move(booked.id, stay)
    visit.record("booking", f"Remarcou a reserva {booked.id}, que passou a ser a {moved.id}.", moved.conversation)
    by_hand = _to_return_by_hand(max(-left - moved.refund_due, NOTHING))
    news = f"{news_for_the_customer(visit, moved)}{_next_step(visit, moved.refund_due)}{by_hand}"
    return visit.done(f"Reserva remarcada. O código agora é {moved.id}.{news}", to=f"/reserva?id={moved.id}")


@routes.post("/reservas/receber")
def collect(visit: Visit) -> web.StreamResponse:
    balance = _amount(visit, "balance", "Escreva o saldo")
    booked = visit.app.skill(Suites).front_desk.collect(visit["id"], balance)
    visit.record("booking", f"Recebeu {format_reais(balance)} da reserva {booked.id}.", booked.conversation)
    return visit.done(f"Anotado: {format_reais(balance)} recebidos.")


@routes.post("/reservas/confirmar")
def confirm(visit: Visit) -> web.StreamResponse:
    booked = visit.app.skill(Suites).calendar.confirm(visit["id"])
    visit.record("booking", f"Confirmou a reserva {booked.id}, que estava em análise.", booked.conversation)
    owed = _next_step(visit, sum((each.amount for each in booked.refunds if each.reason == "excess"), NOTHING))
    is_announced = booked.suite_id != UNKNOWN_SUITE and booked.ends_at > visit.now
    return visit.done(f"Reserva confirmada.{news_for_the_customer(visit, booked) * is_announced}{owed}")


@routes.post("/reservas/cancelar")
def void(visit: Visit) -> web.StreamResponse:
    wanted = (
        _amount(visit, "refund", "Nada foi cancelado. Escreva quanto devolver") if "refund" in visit.values else None
    )
    refund, booked = visit.app.skill(Suites).calendar.void(visit["id"], wanted), _booked(visit)
    summary = f"Cancelou a reserva {booked.id}, com devolução de {format_reais(refund)}."
    visit.record("cancellation", summary, booked.conversation)
    news = f"{news_for_the_customer(visit, booked)}{_next_step(visit, refund)}{_to_return_by_hand(booked.paid_by_hand)}"
    return visit.done(f"Reserva cancelada.{news}")


def news_for_the_customer(visit: Visit, booked: Reservation) -> str:
    why_not = Contact.of(visit.app, booked.conversation).why_not_told(visit.app.business())
    return f" O cliente não recebe aviso: {why_not}." if why_not else " O aviso ao cliente está a caminho."


def _next_step(visit: Visit, refund: Decimal) -> str:
    if refund and visit.app.skill(Suites).refunds.are_automatic:
        return f" A devolução de {format_reais(refund)} está indo ao banco."
    return f" Falta devolver {format_reais(refund)}: aprove em Devoluções." if refund else ""


def _to_return_by_hand(amount: Decimal) -> str:
    return f" Acerte com o cliente os {format_reais(amount)} que ele pagou à equipe." if amount else ""


def _booked(visit: Visit) -> Reservation:
    with visit.app.database.reading() as session:
        booked: Reservation | None = session.get(Reservation, visit["id"])
    if booked is None or booked.status == "quoted":
        raise BalcaoError("Essa reserva não existe.")
    return booked


def _stay(visit: Visit, had: Draft | None = None) -> Stay:
    """An extra that stays ticked keeps the count that the booking `had`."""
    business, had = visit.app.business(), had or Draft()
    if (suite := business.suite(visit["suite"])) is None:
        raise BalcaoError("Essa opção não está mais no business.yml.")
    children = re.findall("[0-9]{1,3}|[?]", visit["ages"])[:_MOST_OF_ANYTHING]
    ages = [int(age) for age in children if age != "?"]
    if any(age > OLDEST_CHILD for age in ages) or (visit["ages"] and not children):
        raise BalcaoError(f"Escreva a idade de cada criança, de 0 a {OLDEST_CHILD}, como 4, 9.")
    ticked = [extra.name for number, extra in enumerate(business.extras) if visit[f"extra_{number}"] == extra.name]
    draft = Draft(
        suite=suite.name,
        day=visit.moment("day").date(),
        rooms=_count(visit, "rooms", "Unidades") or 1,
        adults=_count(visit, "adults", "Adultos"),
        children=len(children),
        ages=ages,
        extras=[name for name in ticked for _ in range(had.extras.count(name) or 1)],
        takers=had.takers,
    )
    _add_the_length(visit, draft, suite)
    stay = priced(draft, business)
    if not isinstance(stay, Stay):
        refusal = stay or Refusal("not_sold")
        first, last = refusal.dates or (None, None)
        raise BalcaoError(
            _REFUSALS[refusal.kind].format(limit=refusal.limit, rate=refusal.rate, first=first, last=last)
        )
    return stay


def _add_the_length(visit: Visit, draft: Draft, suite: Suite) -> None:
    if suite.nightly:
        draft.checkout, most = visit.moment("checkout").date(), visit.app.business().booking.max_nights
        if not (draft.day and 0 < (draft.checkout - draft.day).days <= most):
            raise BalcaoError(f"A saída precisa ser de 1 a {most} noites depois da entrada.")
    elif not re.fullmatch("(?:[01][0-9]|2[0-3]):[0-5][0-9]", visit["time"]):
        raise BalcaoError("Escreva a hora da entrada, como 21:00.")
    else:
        draft.time, draft.period = visit["time"], visit["period"]
        draft.extra_hours = min(visit.number("extra_hours") or 0, MOST_EXTRA_HOURS + 1)


def _count(visit: Visit, name: str, label: str) -> int | None:
    if visit[name] and not 1 <= (visit.number(name) or 0) <= _MOST_OF_ANYTHING:
        raise BalcaoError(f"{label}: escreva um número de 1 a {_MOST_OF_ANYTHING}.")
    return visit.number(name)


def _amount(visit: Visit, name: str, what_to_write: str) -> Decimal:
    try:
        return NOTHING if name == "paid" and not visit[name] else parse_reais(visit[name])
    except ValueError:
        raise BalcaoError(f"{what_to_write}, como 150,00, ou 0.") from None


def _described(visit: Visit, stay: Stay) -> list[str]:
    describe = visit.app.skill(Suites).describe
    lines = [describe.prices.line(line, stay.period).lstrip("• ") for line in stay.lines if stay.lines[1:]]
    return [describe.stay(stay), *lines, f"Total: {format_reais(stay.total)}"]


def _values_of(visit: Visit, booked: Reservation) -> dict[str, object]:
    start, end = (moment.astimezone(visit.now.tzinfo) for moment in (booked.starts_at, booked.ends_at))
    values: dict[str, object] = {"day": start.date(), "time": f"{start:%H:%M}", "checkout": end.date()}
    if request := Stay.of(booked).request:
        ages = ", ".join("?" if age is None else str(age) for age in request.children)
        values |= {"adults": request.adults or "", "ages": ages, "extras": request.extras}
        values |= {"extra_hours": request.extra_hours}
    return values | {"period": booked.period, "rooms": booked.rooms}
