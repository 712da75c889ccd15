"""Drafts and reservations in words, for customers and for staff."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from balcao.brazil.dates import format_day, format_moment
from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.skills.suites.draft import Draft, Field
from balcao.skills.suites.stay import Stay
from balcao.storage.tables import UNKNOWN_SUITE, Reservation
from balcao.wording import Wording


@dataclass(frozen=True)
class Describer:
    business: Callable[[], Business]
    clock: Clock
    say: Wording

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
        values = ((field, getattr(draft, field)) for field in draft.fields(self.business()))
        return [self.say(f"draft_{field}", value=self.value(field, value)) for field, value in values if value]

    def stay(self, stay: Stay | Reservation) -> str:
        if stay.suite_id == UNKNOWN_SUITE:
            return stay.suite
        return self.say("stay_by_period" if stay.period else "stay_by_night", **self._facts(stay))

    def quote(self, quote: Reservation) -> str:
        lines = [self.say("quote_by_period" if quote.period else "quote_by_night", **self._facts(quote))]
        if quote.amount_due != quote.total:
            lines.append(self.say("quote_deposit", **self.amounts(quote)))
        return "\n".join(lines)

    def confirmation(self, reservation: Reservation) -> str:
        values = self.values(reservation)
        lines = [self.say("payment_confirmed", **values)]
        if reservation.balance:
            lines.append(self.say("balance_due" if reservation.balance > 0 else "balance_owed", **values))
        return "\n".join(lines)

    def unanswered(self, reservation: Reservation) -> str:
        is_being_withdrawn = reservation.charge is not None and reservation.charge.status == "removing"
        return self.say(
            "withdrawal_unanswered" if is_being_withdrawn else "pix_unanswered", stay=self.stay(reservation)
        )

    def for_staff(self, reservation: Reservation) -> str:
        response = (
            "restored_review" if reservation.is_restored and reservation.status == "review" else reservation.status
        )
        return self.say(f"staff_{response}", **self.values(reservation))

    def values(self, reservation: Reservation) -> dict[str, str]:
        """All that a response may name."""
        txid = reservation.charge.txid if reservation.charge else "-"
        return {"id": reservation.id, "stay": self.stay(reservation), "txid": txid, **self.amounts(reservation)}

    def amounts(self, reservation: Reservation) -> dict[str, str]:
        """`amount` is what the Pix asked for, and `paid` what the bank received."""
        amounts = {
            "amount": reservation.amount_due,
            "balance": abs(reservation.balance),
            "paid": reservation.amount_paid,
        }
        return {name: format_reais(amount) for name, amount in amounts.items() if amount is not None}

    def _facts(self, stay: Stay | Reservation) -> dict[str, object]:
        nights = (self._local(stay.ends_at).date() - self._local(stay.starts_at).date()).days
        return {
            "suite": stay.suite,
            "period": stay.period,
            "arrival": self.moment(stay.starts_at),
            "leaving": self.moment(stay.ends_at),
            "nights": self.say("one_night" if nights == 1 else "nights", count=nights),
            "total": format_reais(stay.total),
        }

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.business().zone)
