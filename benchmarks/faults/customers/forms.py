"""Someone who fills in the demo's own form, which goes to a team and to a webhook."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import date, timedelta
from typing import ClassVar

from balcao.brazil.documents import format_document
from balcao.brazil.text import fold
from benchmarks.faults.customers.base import Customer
from benchmarks.faults.reading import REQUEST_TAKEN, last_said, says

_PHRASE_FOR = {"nome completo": "name", "cpf": "document", "dia da saída": "left_on", "e-mail": "email"}


class Requester(Customer):
    needs = ("forms",)
    form = "request_name"
    answers: ClassVar[Mapping[str, str]] = {
        "request_ask": "the_field",
        "request_ask_what": "the_field",
        "request_offer": "yes",
        "offer_the_job": "yes",
    }

    async def begin(self) -> None:
        await self.say("request")

    def slip(self) -> None:
        earlier = (date.fromisoformat(self.wanted["day"]) - timedelta(days=1)).isoformat()
        self.told |= self.dice.choice([{"day": earlier}, {"email": "x" + self.visit.person.email}])

    def is_served(self, heard: str) -> bool:
        return says(heard, *REQUEST_TAKEN)

    def wrong_in(self, summary: Mapping[str, str]) -> str | None:
        if "Dia da saída" not in summary:
            return "everything"
        person = self.visit.person
        is_right = {
            "name": fold(summary["Nome completo"]) == fold(person.name),
            "document": summary["CPF"] == format_document(person.document),
            "day": summary["Dia da saída"] == f"{date.fromisoformat(self.wanted['day']):%d/%m/%Y}",
            "email": summary["E-mail"] == person.email,
        }
        return next((field for field, is_so in is_right.items() if not is_so), None)

    async def answer(self, key: str) -> None:
        labels = re.findall("|".join(_PHRASE_FOR), self.last.text.lower())
        await super().answer(_PHRASE_FOR[labels[-1]] if key == "the_field" else key)

    async def react(self, heard: str) -> None:
        """Whoever was still writing when their yes was read is shown the summary again."""
        is_paused = last_said(self.last.text, ["request_paused"])
        await (self.say("hello", may_recur=True) if is_paused else super().react(heard))
