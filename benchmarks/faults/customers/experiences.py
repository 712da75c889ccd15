"""Someone who books an experience, alone or with company."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, ClassVar

from balcao.brazil.documents import format_document
from benchmarks.faults.customers.base import Customer
from benchmarks.faults.reading import says
from benchmarks.faults.record import Person

_GENDERS = {"m": "masculino", "f": "feminino"}


class Tourist(Customer):
    needs = ("ifriend",)
    form = "name_experience_form"
    answers: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("experience_ask_experience", "experience_ask_of_many", "experience_ask_this_one"), "tour"),
        **dict.fromkeys(("experience_ask_day", "experience_which_day"), "day"),
        **dict.fromkeys(("experience_ask_party", "experience_ask_adults", "experience_ask_who_goes"), "party"),
        **dict.fromkeys(("experience_ask_traveller", "experience_ask_travellers"), "travellers"),
        **dict.fromkeys(("experience_ask_next_traveller", "experience_ask_rest", "experience_ask_rest_of"), "next"),
        "experience_ask_guide": "guide",
        "experience_ask_variation": "option",
        "experience_ask_day_and_time": "departure",
        "experience_ask_time": "departure_time",
        "experience_ask_email": "email",
    }
    _named: tuple[Person, ...] = ()

    async def begin(self) -> None:
        await self.say("book_tour")

    def values(self) -> dict[str, Any]:
        party = self.voice.term(f"party_{self.told['adults']}_{self.told['children']}")
        travellers = "\n".join(self.voice.term("traveller").format_map(_data_of(each)) for each in self._named)
        terms = {"tour": self.voice.term(self.told["tour"]), "option_lower": self.told["option"].lower()}
        return super().values() | terms | {"party": party, "travellers": travellers}

    def slip(self) -> None:
        day = date.fromisoformat(self.wanted["day"]) + timedelta(days=1)
        self.told |= self.dice.choice([{"day": str(day)}, {"email": "x" + self.visit.person.email}])

    def is_served(self, heard: str) -> bool:
        return says(heard, "experience_created", "experience_already_created")

    def wrong_in(self, summary: Mapping[str, str]) -> str | None:
        if "Passeio" not in summary:
            return "everything"
        wanted, self._named = self.wanted, self._party
        listed = ["{name}, {cpf}, {birthday:%d/%m/%Y}, {gender}".format_map(_data_of(each)) for each in self._party]
        is_right = {
            "tour": summary["Passeio"] == wanted["tour"],
            "guide": summary.get("Guia", "") == wanted["guide"],
            "option": summary.get("Opção", "") == wanted["option"],
            "day": f"({date.fromisoformat(wanted['day']):%d/%m}" in summary["Quando"],
            "departure_time": summary["Quando"].endswith(f"{wanted['hour']:02}:00"),
            "email": summary["E-mail"] == self.visit.person.email,
            "travellers": sorted(summary["•"].splitlines()) == sorted(listed),
        }
        return next((field for field, is_so in is_right.items() if not is_so), None)

    async def answer(self, key: str) -> None:
        party = self._party
        if key in ("guide", "option") and not self.told[key]:  # their own tour has none to choose
            key = "fix_tour"
        elif key == "travellers":
            self._named = party if self.dice.random() < 0.5 else party[:1]
        elif key == "next":
            asked = [each for n, each in enumerate(party, 1) if f"pessoa {n} de" in self.last.text]
            asked += [each for each in party if f"De {each.name.split()[0]}" in self.last.text]
            if asked and asked[0] not in self._named:
                self.times_said["travellers"] = 0
            self._named, key = tuple(asked[:1]) or self._named or party[:1], "travellers"
        await self.say(key, self.told[key] if key in ("tour", "guide", "option") else "")

    @property
    def _party(self) -> tuple[Person, ...]:
        return self.visit.person, *self.visit.companions


def _data_of(person: Person) -> dict[str, object]:
    document = {"cpf": format_document(person.document), "cpf_digits": person.document}
    gender = {"gender": _GENDERS[person.gender], "letter": person.gender.upper()}
    return {"name": person.name, "name_lower": person.name.lower(), "birthday": person.birthday, **document, **gender}
