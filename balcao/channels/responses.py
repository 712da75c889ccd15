"""The responses that Rasa's rules utter by themselves, in the owner's words like any other."""

from __future__ import annotations

from typing import Any

from rasa.core.nlg import NaturalLanguageGenerator

from balcao.wiring import running_app


class OwnersResponses(NaturalLanguageGenerator):
    """Named by `nlg` in endpoints.yml."""

    def __init__(self, **_: object) -> None:
        """Rasa passes the trained domain, which has none of the owner's words."""

    async def generate(self, utter_action: str, *_: object, **__: object) -> dict[str, Any] | None:
        say, response = running_app().say, utter_action.removeprefix("utter_")
        return {"text": say(response)} if say.has(response) else None
