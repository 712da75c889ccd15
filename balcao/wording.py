"""Fill in the responses of domain.yml, in the owner's words where business.yml has them.

Rasa's own filler drops a template when a value holds `0[`, prints None as "None", and is out of
reach of the background worker. This one puts each value in as it is, or fails.

domain.yml says "suíte". Another word for a room takes the articles before it along; anything further away that agrees
with the room is written in both genders, as in "a suíte fica {separada|separado}".
"""

from __future__ import annotations

import difflib
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import yaml

from balcao.brazil.nouns import Noun, of_the
from balcao.business import Business
from balcao.business.wording import OwnersWords

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")
_ROOM = Noun.read("suíte")
_EVERYWHERE = ("assistant", "business", "of_the_business")
_INDISPENSABLE = {"quote", "answer", "fields", "first", "last"}  # without one, the sentence would hide what it is for
_OWNERS_NAME_OF = {"greet": "greeting"}
_FOLLOWS = {"greet_who_gave_a_name": "greet", "request_ask_what": "request_ask"}  # unless the owner wrote it too
_NOT_FOR_CUSTOMERS = re.compile(
    r"(?:\w+_)?staff_\w+|\w+_for_staff|summary(?:_\w+)?|label_\w+|mark_\w+|pix_description|refund_description"
)


class Wording:
    def __init__(self, responses: Mapping[str, Sequence[str]], business: Callable[[], Business] | None = None) -> None:
        self._responses, self._business = responses, business

    @classmethod
    def load(cls, domain: Path) -> Wording:
        responses = yaml.load(domain.read_bytes(), yaml.CSafeLoader)["responses"]
        return cls({name: [variant["text"] for variant in variants] for name, variants in responses.items()})

    def of(self, business: Callable[[], Business]) -> Wording:
        """With its names, and the words that its file has at the time of each sentence."""
        return Wording(self._responses, business)

    def __call__(self, response: str, /, **values: object) -> str:
        """One of the variants of `utter_<response>`."""
        if business := self._business() if self._business else None:
            identity = business.business
            names = identity.assistant, identity.name, of_the(identity.name)
            values = dict(zip(_EVERYWHERE, names, strict=True)) | values

        def value(placeholder: re.Match[str]) -> str:
            if values.get(placeholder[1]) is None:
                raise KeyError(f"utter_{response} needs {placeholder[1]}")
            return str(values[placeholder[1]])

        return _PLACEHOLDER.sub(value, random.choice(self._variants(response, business))).strip()

    def variants(self, response: str) -> Sequence[str]:
        return self._variants(response, self._business() if self._business else None)

    def _variants(self, response: str, business: Business | None) -> Sequence[str]:
        words = business.wording if business else OwnersWords.construct()
        for name in (response, _FOLLOWS.get(response, response)):
            if own := words.sentences.get(_OWNERS_NAME_OF.get(name, name)):
                return own
        return [_with_the_room(text, words.room, words.rooms) for text in self._responses[f"utter_{response}"]]

    def listing(self, items: Sequence[str], last: str = "and") -> str:
        """As in "a, b e c"; with `last="or"`, "a, b ou c"."""
        if len(items) < 2:
            return "".join(items)
        return self(f"list_{last}", first=", ".join(items[:-1]), last=items[-1])

    def has(self, response: str) -> bool:
        return f"utter_{response}" in self._responses

    def for_customers(self) -> dict[str, str]:
        """The responses that an owner may reword, by the name that each has in business.yml."""
        names = (name.removeprefix("utter_") for name in self._responses)
        return {_OWNERS_NAME_OF.get(name, name): name for name in names if not _NOT_FOR_CUSTOMERS.fullmatch(name)}

    def placeholders(self, response: str) -> list[str]:
        """Its own. The names of the business and of the assistant may be used in any."""
        found = _PLACEHOLDER.findall(self._responses[f"utter_{response}"][0])
        return [name for name in dict.fromkeys(found) if name not in _EVERYWHERE]

    def mistakes_in(self, business: Business) -> list[str]:
        """Each with its key, and what to write."""
        sentences = business.wording.sentences
        known = self.for_customers() if sentences else {}
        return [
            f"wording.{name}: {mistake}"
            for name, variants in sentences.items()
            for mistake in dict.fromkeys(self._mistakes(name, variants, known))
        ]

    def _mistakes(self, name: str, variants: Sequence[str], known: Mapping[str, str]) -> Iterator[str]:
        if name not in known:
            nearest = difflib.get_close_matches(name.removeprefix("utter_"), [*known, "room"], 1)
            advice = f"{nearest[0]}, ou outro dos nomes" if nearest else "um dos nomes"
            yield f"essa frase não existe. Escreva {advice} que `balcao wording` lista"
            return
        own = self.placeholders(known[name])
        allowed = [f"{{{each}}}" for each in (*own, *_EVERYWHERE)]
        for text in variants:
            for written in _BRACES.findall(text):
                if written not in allowed:
                    yield f'"{written}" não existe nessa frase. Escreva {self.listing(allowed, "or")}'
            for needed in own:
                if needed in _INDISPENSABLE and f"{{{needed}}}" not in text:
                    yield f"a frase não serve sem {{{needed}}}. Escreva {{{needed}}} onde ele deve aparecer"


@lru_cache(maxsize=4096)
def _with_the_room(text: str, room: str, rooms: str | None) -> str:
    return Noun.read(room, rooms).in_place_of(_ROOM, text, named_by="{suite}")
