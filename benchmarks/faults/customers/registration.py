"""Someone who registers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from balcao.brazil.documents import format_document
from balcao.brazil.phones import format_phone
from balcao.brazil.text import fold
from benchmarks.faults.customers.base import Customer
from benchmarks.faults.reading import says

_LISTED = {"nome": "name", "e-mail": "email", "cpf": "document", "endereco": "address", "numero": "address"}
_LISTED |= {"cidade": "city", "estado": "city", "cep": "cep"}


class Registrant(Customer):
    needs = ("hubspot", "egestor")
    form = "name_registration_form"
    answers: ClassVar[Mapping[str, str]] = {
        **{f"registration_{how}_{field}": field for how in ("ask", "invalid") for field in set(_LISTED.values())},
        **dict.fromkeys(("registration_ask_state", "registration_invalid_state", "registration_which_place"), "city"),
        "registration_ask_all": "registration_data",
        "registration_ask_rest": "the_rest",
        "registration_ask_number": "address",
        "registration_which_field": "document",
        "registration_is_it_name": "name",
    }

    async def begin(self) -> None:
        await self.say("register")

    def values(self) -> dict[str, Any]:
        return super().values() | {"cep_digits": self.told["cep"].replace("-", "")}

    def slip(self) -> None:
        self.told |= self.dice.choice([{"number": self.wanted["number"] + 1}, {"email": "x" + self.visit.person.email}])

    def is_served(self, heard: str) -> bool:
        return says(heard, "registration_registered", "registration_completed_later")

    def wrong_in(self, summary: Mapping[str, str]) -> str | None:
        if "CEP" not in summary:
            return "everything"
        person, wanted = self.visit.person, self.wanted
        address = rf"{fold(wanted['street'])},? (n\S* ?)?{wanted['number']}(, {fold(wanted['district'])})?"
        is_right = {
            "name": fold(summary["Nome"]) == fold(person.name),
            "email": summary["E-mail"] == person.email,
            "document": summary.get("CPF") == format_document(person.document),
            "phone": summary["Telefone"] == format_phone(person.phone),
            "address": bool(re.fullmatch(address, fold(summary["Endereço"]))),
            "city": (summary["Cidade"], summary["Estado"]) == (wanted["city"], wanted["state"]),
            "cep": summary["CEP"] == wanted["cep"],
        }
        return next((field for field, is_so in is_right.items() if not is_so), None)

    async def answer(self, key: str) -> None:
        if key != "the_rest":
            await self.say(key)
            return
        asked = (_LISTED.get(fold(word)) for word in re.findall(r"^• ([\w-]+)", self.last.text, re.M))
        fields = list(dict.fromkeys(filter(None, asked))) or ["registration_data"]
        is_retold = any(self.times_said[field] for field in fields)
        if is_retold and await self.is_out_of_step():
            return
        rest = "\n".join(self.voice.template(field, is_retold) for field in fields)
        self.times_said.update(fields)
        await self.write(rest, is_retold=is_retold)

    async def listen(self, seconds: float) -> str:
        """A registration that went well is handed off too, and the staff may hear of it before the customer."""
        heard = await super().listen(seconds)
        if not heard and self.is_handed_off and await self.line.until(lambda: self.line.unread, seconds):
            return await super().listen(0)
        return heard

    async def react(self, heard: str) -> None:
        if not says(self.last.text, "registration_finishing"):
            await super().react(heard)
