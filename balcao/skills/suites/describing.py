"""Drafts and reservations in words, for customers and for staff."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal

from balcao.brazil.dates import format_day, format_moment
from balcao.brazil.money import format_reais, percent_of
from balcao.brazil.text import fold
from balcao.business import Business, Suite
from balcao.business.suites import minutes_in
from balcao.clock import Clock
from balcao.skills.suites.describing_prices import PriceDescriber
from balcao.skills.suites.draft import OF_THE_STAY, Draft, Field
from balcao.skills.suites.stay import Stay
from balcao.storage.bookings import UNKNOWN_SUITE, Reservation
from balcao.wording import Wording


@dataclass(frozen=True)
class Describer:
    business: Callable[[], Business]
    clock: Clock
    say: Wording

    @property
    def prices(self) -> PriceDescriber:
        return PriceDescriber(self.business(), self._local(self.clock.now()).date(), self.say)

    def day(self, day: date) -> str:
        return format_day(day, self._local(self.clock.now()).date())

    def hour(self, moment: datetime) -> str:
        return f"{self._local(moment):%H:%M}"

    def moment(self, moment: datetime) -> str:
        """Just after midnight, both days are named: people disagree on which one it belongs to."""
        local = self._local(moment)
        text = format_moment(local, self._local(self.clock.now()).date())
        if local.hour:
            return text
        return self.say("after_midnight", moment=text, eve=self.day(local.date() - timedelta(days=1)))

    def value(self, field: Field, value: object) -> str:
        if field in ("day", "checkout"):
            return self.day(date.fromisoformat(str(value)))
        if field == "time" and (hour := int(str(value)[:2])) >= 24:
            return self.say("next_dawn", time=f"{hour - 24:02}{str(value)[2:]}")
        return str(value)

    def draft(self, draft: Draft) -> list[str]:
        values = {field: getattr(draft, field) for field in draft.fields(self.business()) if field in OF_THE_STAY}
        values |= {
            "suite": draft.suite and self.with_its_count(draft.suite, draft.rooms),
            "period": values.get("period") and self._period(draft.period, draft.extra_hours),
            "adults": self.prices.party(draft.adults, 0, ()),
            "ages": self.prices.party(None, draft.children, draft.ages or ()),
            "guest_name": draft.guest_name,
        }
        told = [self.say(f"draft_{field}", value=self.value(field, value)) for field, value in values.items() if value]
        return told + [self.with_its_count(name, count) for name, count in Counter(draft.extras).items()]

    def with_its_count(self, name: str, count: int) -> str:
        """Of a suite or an extra."""
        return self.say("several_of", count=count, name=name) if count > 1 else name

    def with_its_branch(self, suite: Suite) -> str:
        """Where there are several, and its name does not say which."""
        branch = self.business().branch_of(suite) if self.business().branches[1:] else None
        is_needed = branch is not None and fold(branch.name) not in fold(suite.name)
        return self.say("suite_in_branch", suite=suite.name, branch=branch.name) if branch and is_needed else suite.name

    def stay(self, stay: Stay | Reservation) -> str:
        if stay.suite_id == UNKNOWN_SUITE:
            return stay.suite
        text = self.say("stay_by_period" if stay.period else "stay_by_night", **self._facts(stay))
        extras = [name for kind, name in _as_a_stay(stay).additions if kind == "extra" and name]
        return self.say("stay_with_extras", stay=text, extras=self.say.listing(extras)) if extras else text

    def quote(self, quote: Reservation) -> str:
        stay, facts = Stay.of(quote), self._facts(quote)
        lines = [self.say("quote_by_period" if stay.period else "quote_by_night", **facts)]
        if stay.period and (self.business().period_rule(stay.period).until or _extra_hours(stay)):
            lines.append(self.say("quote_leaving", **facts))
        lines += [*self._who_and_where(stay), *self._lines(stay)]
        lines.append(self.say("quote_total" if stay.period else "quote_total_of_nights", **facts))
        if quote.replaces:
            lines += [*self._difference(quote), *self.balance(quote)]
        elif quote.amount_due != quote.total:
            lines.append(self.say("quote_deposit" if quote.amount_due else "all_on_arrival", **self.amounts(quote)))
        return "\n".join(lines)

    def _difference(self, move: Reservation) -> list[str]:
        credit, refund = format_reais(move.credit), format_reais(move.refund_due)
        if move.refund_due:
            return [self.say("move_to_refund", credit=credit, refund=refund)]
        lines = [self.say("move_credit", credit=credit)] * bool(move.credit)
        return lines + [self.say("move_to_pay", **self.amounts(move))] * bool(move.amount_due)

    def confirmation(self, reservation: Reservation) -> str:
        if reservation.replaces:
            response = "move_paid" if reservation.was_paid else "move_confirmed"
        else:
            response = "payment_confirmed" if reservation.was_paid else "booking_confirmed"
        lines = [self.say(response, **self.values(reservation)), *self._who_and_where(Stay.of(reservation))]
        if excess := [each.amount for each in reservation.refunds if each.reason == "excess" and not each.closed_at]:
            lines.append(self.say("paid_in_excess", excess=format_reais(sum(excess, Decimal(0)))))
        return "\n".join([*lines, *self.refunds(reservation), *self.balance(reservation)])

    def balance(self, reservation: Reservation) -> list[str]:
        response = "balance_due" if reservation.balance < reservation.total else "all_on_arrival"
        return [self.say(response, **self.amounts(reservation))] if reservation.balance else []

    def refunds(self, reservation: Reservation) -> list[str]:
        """Where those that are under way stand."""
        amounts: dict[str, Decimal] = defaultdict(Decimal)
        for refund in reservation.refunds:
            if not refund.closed_at:
                amounts["refund_on_its_way" if refund.is_with_the_bank else "refund_with_staff"] += refund.amount
        return [self.say(response, refund=format_reais(amount)) for response, amount in amounts.items()]

    def refund_standing(self, reservation: Reservation) -> str:
        settled = [
            self.say(f"refund_{refund.status}", id=reservation.id, refund=format_reais(refund.amount))
            for refund in reservation.refunds
            if refund.closed_at
        ]
        return "\n".join([*settled, *self.refunds(reservation)])

    def cancellation(self, reservation: Reservation) -> str:
        response = "cancelled_by_staff" if reservation.status == "voided" else "cancelled_by_customer"
        lines = [self.say(response, **self.values(reservation)), *self.refunds(reservation)]
        if reservation.refundable:
            lines.append(self.say("not_refunded", kept=format_reais(reservation.refundable)))
        return "\n".join(lines)

    def turned_away(self, reservation: Reservation) -> str:
        return "\n".join([self.say("paid_too_late", **self.values(reservation)), *self.refunds(reservation)])

    def reminder(self, reservation: Reservation) -> str:
        return "\n".join(
            [
                self.say("arrival_reminder", **self.values(reservation)),
                *self._where(reservation),
                *self.balance(reservation),
            ]
        )

    def detail(self, reservation: Reservation, detail: str) -> str:
        """What a customer asked of a reservation that is held or confirmed."""
        values, is_paid = {**self._facts(reservation), **self.values(reservation)}, reservation.is_sold
        if detail in ("amount", "balance"):
            paid = ["own_paid"] * bool(reservation.on_account) if is_paid else ["own_to_pay"]
            rest = self.balance(reservation) or [self.say("own_nothing_on_arrival")]
            told = [self.say(line, **values) for line in ("own_amount", *paid)]
            return "\n".join([*told, *rest, *self.refunds(reservation)])
        if detail in ("code", "booking"):
            lines = ["own_confirmed" if is_paid else "own_held", "own_code" if is_paid else "own_code_later"]
            lines = lines if is_paid or detail == "code" else lines[:1]
        else:
            lines = ["own_hours"]
        return "\n".join(self.say(line, **values) for line in lines)

    def foreseen(self, stay: Stay, detail: str) -> str:
        """The same of one that is not booked yet."""
        if detail not in ("amount", "balance"):
            length = self.length(int((stay.ends_at - stay.starts_at).total_seconds()) // 60)
            has_a_length = stay.period and not self.business().period_rule(stay.period).until
            return self.say(
                "foreseen_period" if has_a_length else "foreseen_nights", length=length, **self._facts(stay)
            )
        if stay.replaces:  # its summary tells the difference
            return self.say("foreseen_amount", **self._facts(stay))
        due = percent_of(stay.total, self.business().booking.deposit_percent)
        amounts = {"amount": format_reais(due), "balance": format_reais(stay.total - due)}
        rest = self.say(
            "rule_all_by_pix" if due == stay.total else "quote_deposit" if due else "rule_on_arrival", **amounts
        )
        return f"{self.say('foreseen_amount', **self._facts(stay))} {rest}"

    def hours(self, suites: list[Suite], period: str | None, with_lengths: bool) -> list[str]:
        """When these suites are entered and left. A period whose name is its length needs no telling."""
        by_hours = defaultdict(list)
        for suite in suites:
            if suite.nightly:
                by_hours[f"{suite.nightly.check_in:%H:%M}", f"{suite.nightly.check_out:%H:%M}"].append(suite.name)
        lines = [
            self.say("rule_nightly", names=self.say.listing(names), check_in=check_in, check_out=check_out)
            for (check_in, check_out), names in by_hours.items()
        ]
        business = self.business()
        periods = list(dict.fromkeys(name for suite in suites for name in business.period_names(suite)))
        rules = {name: business.period_rule(name) for name in ([period] if period and period in periods else periods)}
        if any(not (rule.arrive or rule.until) for rule in rules.values()) and not (period in periods and with_lengths):
            lines.append(self.say("rule_other_periods" if lines else "rule_periods"))
        for name, rule in rules.items():
            title = name[0].upper() + name[1:]
            if rule.arrive:
                earliest, latest = (f"{at:%H:%M}" for at in rule.arrive)
                lines.append(self.say("rule_arrival", period=title, earliest=earliest, latest=latest))
            if rule.until:
                lines.append(self.say("rule_until", period=title, until=f"{rule.until:%H:%M}"))
            elif with_lengths and (name == period or not minutes_in(name)):
                lines.append(
                    self.say("rule_length", period=title, length=self.length(business.period_minutes(name) or 0))
                )
        return lines

    def length(self, minutes: int) -> str:
        hours, rest = divmod(minutes, 60)
        if hours and rest:
            return f"{hours}h{rest:02}"
        return self.say("one_hour" if hours == 1 else "hours" if hours else "minutes", count=hours or rest)

    def unanswered(self, reservation: Reservation) -> str:
        is_being_withdrawn = reservation.charge is not None and reservation.charge.status == "removing"
        return self.say(
            "withdrawal_unanswered" if is_being_withdrawn else "pix_unanswered", stay=self.stay(reservation)
        )

    def for_staff(self, reservation: Reservation) -> str:
        response: str = (
            "restored_review" if reservation.is_restored and reservation.status == "review" else reservation.status
        )
        if response == "confirmed" and not reservation.was_paid:
            response = "confirmed_without_pix"
        return self.say(f"staff_{response}", **self.values(reservation))

    def why_in_review(self, reservation: Reservation) -> str:
        refund = format_reais(reservation.refunded)
        return self.say(f"staff_{reservation.review_reason}", refund=refund, **self.values(reservation))

    def values(self, reservation: Reservation) -> dict[str, str]:
        """All that a response may name."""
        txid = reservation.charge.txid if reservation.charge else "-"
        return {"id": reservation.id, "stay": self.stay(reservation), "txid": txid, **self.amounts(reservation)}

    def amounts(self, reservation: Reservation) -> dict[str, str]:
        """`amount` is what the Pix asked for, `paid` what it brought, and `on_account` what counts in all."""
        amounts = {
            "amount": reservation.amount_due,
            "balance": reservation.balance,
            "on_account": reservation.on_account,
            "paid": reservation.amount_paid,
        }
        return {name: format_reais(amount) for name, amount in amounts.items() if amount is not None}

    def _who_and_where(self, stay: Stay) -> list[str]:
        suite, request, lines = self.business().suite_with_id(stay.suite_id), stay.request, []
        if request and (request.adults or request.children):
            party = self.prices.party(request.adults, len(request.children), request.children)
            lines.append(self.say("quote_guests", guests=party))
        elif request and suite and suite.guests:
            included = self.prices.count("person", suite.guests.included * stay.rooms)
            lines.append(self.say("quote_guests_included", guests=included))
        if stay.guest_name:
            lines.append(self.say("quote_guest_name", name=stay.guest_name))
        return lines + self._where(stay)

    def _where(self, stay: Stay | Reservation) -> list[str]:
        business = self.business()
        branch = business.branch_of(business.suite_with_id(stay.suite_id))
        response = "quote_branch" if business.branches[1:] else "quote_address"
        return [self.say(response, branch=branch.name, address=branch.address)] if branch else []

    def _lines(self, stay: Stay) -> list[str]:
        """One alone would only be the total again."""
        if stay.lines[1:] or stay.rooms > 1:
            return [self.prices.line(line, stay.period) for line in stay.lines]
        return [self.say("quote_rate", rate=line.name) for line in stay.lines if line.name]

    def _period(self, period: str | None, extra_hours: int) -> str | None:
        if not (period and extra_hours):
            return period
        return self.say("period_and_extra_hours", period=period, hours=self.prices.count("extra_hour", extra_hours))

    def _facts(self, stay: Stay | Reservation) -> dict[str, object]:
        nights = (self._local(stay.ends_at).date() - self._local(stay.starts_at).date()).days
        return {
            "suite": self.with_its_count(stay.suite, _as_a_stay(stay).rooms),
            "period": self._period(stay.period, _extra_hours(_as_a_stay(stay))),
            "arrival": self.moment(stay.starts_at),
            "leaving": self.moment(stay.ends_at),
            "nights": self.say("one_night" if nights == 1 else "nights", count=nights),
            "total": format_reais(stay.total),
        }

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.business().zone)


def _as_a_stay(stay: Stay | Reservation) -> Stay:
    return stay if isinstance(stay, Stay) else Stay.of(stay)


def _extra_hours(stay: Stay) -> int:
    return stay.additions.get(("extra_hour", None), 0)
