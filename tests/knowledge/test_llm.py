from __future__ import annotations

import json
import logging
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any

import pytest

from balcao.clock import FixedClock
from balcao.errors import ConfigurationError
from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Question
from balcao.sandbox import llm as stand_in
from balcao.services.llm import LanguageModel, first_options
from tests.support.sandbox import Sandbox, running_sandbox

BaseUsing = Callable[..., KnowledgeBase]

PASSAGE = "Aceitamos cães de até 10 kg. Avise pelo (24) 3333-0100."
PETS = Question("aceitam cachorro?")
JSON_MODE = {"response_format": {"type": "json_object"}}


@pytest.fixture
async def sandbox(clock: FixedClock) -> AsyncIterator[Sandbox]:
    async with running_sandbox(clock) as running:
        yield running


@pytest.fixture
def base_using(sandbox: Sandbox, tmp_path: Path, base_of: BaseUsing) -> BaseUsing:
    (tmp_path / "animais.md").write_text(PASSAGE, encoding="utf-8")

    def build(
        model: str = "honest", key: str = stand_in.API_KEY, seconds: float = 30, **settings: Any
    ) -> KnowledgeBase:
        return base_of(tmp_path, LanguageModel(f"{sandbox.url}/llm/v1", key, model, seconds), **settings)

    return build


@pytest.mark.parametrize("model", ["honest", "reasons", "rejects-options", "rejects-json-mode"])
async def test_a_supported_draft_is_sent(base_using: BaseUsing, model: str) -> None:
    answer = await base_using(model).answer(PETS)
    assert (answer.text, answer.sources, answer.how) == (f"Claro! {PASSAGE}", ("animais",), "llm")


@pytest.mark.parametrize(
    ("model", "how"),
    [
        *(
            (f"invents-{kind}", f"llm_discarded:{kind}")
            for kind in ("number", "price", "date", "link", "email", "phone")
        ),
        ("invents-service", "llm_discarded:wording"),
        ("cites-nothing", "llm_discarded:no_source"),
        ("cites-unknown", "llm_discarded:unknown_source"),
        ("negates", "llm_discarded:negation"),
        ("invents-detail", "llm_discarded:unconfirmed"),
        ("writes-prose", "llm_discarded:malformed"),
        ("garbles-verdict", "llm_discarded:malformed"),
        ("refuses", "llm_failed:refused"),
        ("sends-no-choices", "llm_failed:unavailable"),
    ],
)
async def test_a_bad_draft_gives_way_to_the_passage(base_using: BaseUsing, model: str, how: str) -> None:
    answer = await base_using(model).answer(PETS)
    assert (answer.text, answer.source, answer.how) == (PASSAGE, "animais", how)


@pytest.mark.parametrize("fault", ["down", "hang", "throttle", "lost_reply"])
async def test_an_outage_gives_the_passage(base_using: BaseUsing, sandbox: Sandbox, fault: str) -> None:
    await sandbox.fault(fault, "llm")
    answer = await base_using(seconds=0.2).answer(PETS)
    assert (answer.text, answer.how) == (PASSAGE, "llm_failed:unavailable")


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("honest", {"max_tokens": 400, "temperature": 0, **JSON_MODE}),
        ("reasons", {"max_completion_tokens": 400, "reasoning_effort": "low", **JSON_MODE}),
        ("rejects-options", {"max_tokens": 400, **JSON_MODE}),
        ("rejects-json-mode", {"max_tokens": 400, "temperature": 0}),
    ],
)
async def test_only_what_a_model_rejects_is_changed_and_it_is_not_sent_again(
    base_using: BaseUsing, sandbox: Sandbox, model: str, options: dict[str, Any]
) -> None:
    await base_using(model).answer(PETS)

    *_, writing, checking = (call["body"] for call in await sandbox.requests())
    for body in (writing, checking):
        assert {name: body[name] for name in body.keys() - {"model", "messages"}} == options
    assert writing["messages"] != checking["messages"]


async def test_no_call_goes_without_a_cap(base_using: BaseUsing, sandbox: Sandbox) -> None:
    answer = await base_using("rejects-any-cap").answer(PETS)

    caps = [[name for name in call["body"] if name.startswith("max_")] for call in await sandbox.requests()]
    assert (answer.text, answer.how) == (PASSAGE, "llm_failed:refused")
    assert caps == [["max_tokens"], ["max_completion_tokens"]]


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://api.openai.com/v1", "max_completion_tokens"),
        ("https://loja.openai.azure.com/openai/v1/", "max_completion_tokens"),
        ("http://127.0.0.1:11434/v1", "max_tokens"),
    ],
)
def test_the_cap_starts_under_the_name_that_the_provider_wants(url: str, name: str) -> None:
    assert first_options(url) == {name: 400, "temperature": 0, **JSON_MODE}


async def test_the_llm_may_say_that_the_passages_do_not_answer(base_using: BaseUsing) -> None:
    answer = await base_using("finds-no-answer").answer(PETS)
    assert (answer.text, answer.source, answer.how) == (None, None, "llm_no_answer")


async def test_below_the_threshold_the_llm_is_not_called(base_using: BaseUsing, sandbox: Sandbox) -> None:
    assert (await base_using().answer(Question("tem academia?"))).how == "below_threshold"
    assert await sandbox.requests() == []


async def test_what_the_prompts_carry(base_using: BaseUsing, sandbox: Sandbox) -> None:
    asked = ["Qual a senha do Wi-Fi?", "Posso levar meu cão?", "Aceitam gatos?", "Onde fica?", "Aceitam animais?"]
    examples = [{"question": question, "reply": "Pode sim!"} for question in asked]
    base = base_using(persona="Brincalhona.", playbook={"payment_due": "Seja firme."}, example_replies=examples)

    await base.answer(Question("CPF 529.982.247-25, ana@caixa.example. Aceitam cachorro?", stage="payment_due"))

    writing, checking = ([m["content"] for m in call["body"]["messages"]] for call in await sandbox.requests())
    for expected in ("Marina", "Brincalhona.", "Seja firme.", "terça, 09/03/2027"):
        assert expected in writing[0]
    data = json.loads(writing[1])
    assert {example["question"] for example in data["examples"]} == {asked[1], asked[2], asked[4]}
    assert data["question"] == "CPF [documento 2], [e-mail 3]. Aceitam cachorro?"
    assert "3333" not in str(writing + checking)
    assert "cachorro" not in str(checking)


async def test_logs_hold_no_question_or_key(base_using: BaseUsing, caplog: pytest.LogCaptureFixture) -> None:
    caplog.set_level(logging.DEBUG)
    await base_using("invents-price").answer(PETS)
    assert (await base_using(key="wrong-key").answer(PETS)).how == "llm_failed:refused"
    assert "recusou as credenciais" in caplog.text
    assert not any(secret in caplog.text for secret in ("cachorro", "wrong-key", stand_in.API_KEY))


def test_the_environment_sets_all_of_an_llm_or_none(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ("LLM_BASE_URL", "LLM_API_KEY", "LLM_MODEL", "LLM_TIMEOUT_SECONDS"):
        monkeypatch.setenv(name, "")
    assert LanguageModel.from_environment() is None

    monkeypatch.setenv("LLM_MODEL", "pequeno")
    with pytest.raises(ConfigurationError, match="LLM_BASE_URL: ausente"):
        LanguageModel.from_environment()

    monkeypatch.setenv("LLM_BASE_URL", "http://127.0.0.1:1/v1")
    assert isinstance(LanguageModel.from_environment(), LanguageModel)
