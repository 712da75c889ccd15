"""Play one conversation, up to the first step that differs."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta

import httpx

from balcao.conversation_tests import comparing
from balcao.conversation_tests.reading import Script
from balcao.conversation_tests.script import Calls, Step
from balcao.conversation_tests.stage import Json, Stage
from balcao.links import links_in

SECONDS_FOR_BACKGROUND_WORK = 20.0
SECONDS_FOR_NEWS = 90.0  # the bank is asked for a token only a few times a minute
SECONDS_FOR_A_DUPLICATE = 1.0
_CHARGES = Calls.parse_obj({"service": "inter", "method": "PUT", "path": "/cob/"})


@dataclass
class Outcome:
    transcript: list[tuple[str, str]] = field(default_factory=list)  # who spoke, and the words
    differences: list[str] = field(default_factory=list)
    line: int = 0


class Player:
    def __init__(self, stage: Stage, sender: str, owners_text: str) -> None:
        """`owners_text` is business.yml and the articles, whose links the bot may send."""
        self._stage, self._sender, self._owners_text = stage, sender, owners_text
        self._first_request = len(stage.requests())
        self._outcome = Outcome()

    def play(self, script: Script) -> Outcome:
        self._sender = script.conversation.sender or self._sender
        for step, line in zip(script.conversation.steps, script.step_lines, strict=True):
            try:
                differences = list(self._differences(step))
            except httpx.HTTPError as error:
                differences = [f"a assistente não atendeu ({type(error).__name__})"]
            if differences:
                self._outcome.differences, self._outcome.line = differences, line
                break
        self._stage.heal()
        return self._outcome

    def _differences(self, step: Step) -> Iterator[str]:
        self._sender = step.sender or self._sender
        if step.fault:
            self._stage.break_down(step.fault)
        if step.heal:
            self._stage.heal()
        if step.pay and not ((charge := self._charge()) and self._stage.pay(charge["path"].rsplit("/", 1)[1])):
            yield "não há Pix em aberto para pagar"
        if step.wait:
            self._stage.clock.advance(timedelta(minutes=step.wait))
        if step.say is not None:
            yield from self._in_the_reply(step, step.say)
        if step.unprompted:
            yield from self._in_the_outbox(step.unprompted)
        if step.calls:
            yield from comparing.in_the_calls(step.calls, self._settled(step.calls))

    def _in_the_reply(self, step: Step, said: str) -> Iterator[str]:
        self._outcome.transcript.append(("Cliente", said))
        messages = self._stage.say(self._sender, said)
        texts = [message["text"] for message in messages if message.get("text")]
        handoffs = [message["custom"]["handoff"] for message in messages if "handoff" in message.get("custom", {})]
        self._outcome.transcript += [("Assistente", text) for text in texts]
        self._outcome.transcript += [(f"Repasse ({each['reason']})", each["summary"]) for each in handoffs]
        yield from comparing.in_the_text(step, "\n".join(texts))
        yield from comparing.in_the_handoff(step.handoff, handoffs)
        yield from self._invented_links([text for text in texts if not comparing.pix_codes([text])])
        if step.image and not any(message.get("image") for message in messages):
            yield "a resposta devia ter uma imagem"
        if step.pix is not None:
            yield from comparing.in_the_pix(step.pix, texts, self._charge())

    def _in_the_outbox(self, wanted: list[str]) -> Iterator[str]:
        texts: list[str] = []
        deadline = time.monotonic() + SECONDS_FOR_NEWS
        while True:
            texts += [message["text"] for message in self._stage.outbox(self._sender) if message.get("text")]
            missing = [each for each in wanted if not comparing.found(each, "\n".join(texts))]
            if not missing or time.monotonic() >= deadline:
                break
            time.sleep(0.25)
        self._outcome.transcript += [("Assistente, sem ser chamada", text) for text in texts]
        yield from (f'a assistente devia mandar, sem ser chamada, um aviso com "{each}"' for each in missing)

    def _invented_links(self, texts: list[str]) -> Iterator[str]:
        if links := links_in("\n".join(texts)):
            calls = self._stage.requests()
            given = json.dumps([call["response"] for call in calls if call["service"] != "llm"], ensure_ascii=False)
            for link in sorted(links - links_in(f"{given}\n{self._owners_text}".replace('"', " "))):
                yield f"o link {link} não veio de um artigo, do business.yml nem de um serviço"

    def _calls(self, wanted: Calls) -> list[Json]:
        return comparing.matching(wanted, self._stage.requests()[self._first_request :])

    def _charge(self) -> Json | None:
        return next(reversed(self._calls(_CHARGES)), None)

    def _settled(self, wanted: Calls) -> list[Json]:
        deadline = time.monotonic() + SECONDS_FOR_BACKGROUND_WORK
        while len(self._calls(wanted)) < (1 if wanted.count is None else wanted.count) and time.monotonic() < deadline:
            time.sleep(0.25)
        time.sleep(SECONDS_FOR_A_DUPLICATE)
        return self._calls(wanted)
