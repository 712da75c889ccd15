"""One customer's facts, in the words that each of their uses needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from balcao.storage.memory import Fact, FactKind
from balcao.wording import Wording

_ATTRIBUTES: dict[FactKind, str] = {
    "name": "balcao_nome",
    "company": "balcao_empresa",
    "city": "balcao_cidade",
    "suite": "balcao_suite",
    "guide": "balcao_guia",
    "stated": "balcao_notas",
}
_LONGEST_ATTRIBUTE = 1500


@dataclass(frozen=True)
class Recalled:
    facts: Sequence[Fact]
    say: Wording
    zone: ZoneInfo

    def value(self, kind: FactKind) -> str | None:
        return "; ".join(fact.value for fact in self.facts if fact.kind == kind) or None

    @property
    def first_name(self) -> str | None:
        return name.split()[0] if (name := self.value("name")) else None

    def briefly(self) -> list[str]:
        """With no surname."""
        return [self._written(fact, self.first_name if fact.kind == "name" else None) for fact in self.facts]

    def with_sources(self) -> list[str]:
        return [
            self.say(
                "memory_dated",
                fact=self._written(fact),
                source=self.say(f"memory_source_{fact.source}"),
                date=f"{fact.known_at.astimezone(self.zone):%d/%m/%Y}",
            )
            for fact in self.facts
        ]

    def attributes(self) -> dict[str, str]:
        """Chatwoot merges them, so one that is no longer known is sent empty."""
        return {name: (self.value(kind) or "")[:_LONGEST_ATTRIBUTE] for kind, name in _ATTRIBUTES.items()}

    def _written(self, fact: Fact, value: str | None = None) -> str:
        return self.say(f"memory_{fact.kind}", value=value or fact.value)
