"""What is remembered of a customer reaches the prompt masked, and vouches for nothing."""

import json

import pytest

from balcao.brazil.text import fold
from balcao.knowledge.exchange import Question
from balcao.language.personal import Identity
from balcao.sandbox import llm
from balcao.services.llm import LanguageModel
from tests.support.sandbox import running_sandbox

PASSAGE = "Aceitamos cães de até 10 kg."


class Scripted:
    """Drafts what it is given, and approves any claim."""

    def __init__(self, answer):
        self.replies = iter([json.dumps({"answer": answer, "sources": ["p1"]}), '{"supported": true}'])

    async def complete(self, instructions, message):
        return next(self.replies)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "animais.md").write_text(PASSAGE, encoding="utf-8")
    return tmp_path


async def test_facts_reach_the_writer_masked_and_never_the_checker(base_of, folder, clock):
    async with running_sandbox(clock) as sandbox:
        base = base_of(folder, LanguageModel(f"{sandbox.url}/llm/v1", llm.API_KEY, "honest", 30))
        answer = await base.answer(Question("aceitam cachorro?", customer=("nome: Noemi", "empresa: 31 98888-0000")))
        writing, checking = (json.dumps(call["body"]) for call in await sandbox.requests("POST", "/chat/completions"))
    assert answer.how == "llm"
    assert ("[nome 1]" in writing, "Noemi" in writing + checking, "98888" in writing) == (True, False, False)


async def test_no_name_or_street_reaches_the_llm(base_of, folder, clock):
    question = "sou a Maria Souza, da Rua das Acácias 120. aceitam cachorro? é do kelvyn"
    async with running_sandbox(clock) as sandbox:
        base = base_of(folder, LanguageModel(f"{sandbox.url}/llm/v1", llm.API_KEY, "honest", 30), threshold=0.01)
        await base.answer(Question(question, identity=lambda: Identity(names=["Kelvyn Zorzi"])))
        sent = fold(json.dumps([call["body"] for call in await sandbox.requests("POST")], ensure_ascii=False))
    assert [word for word in ("cachorro", "maria", "souza", "acacias", "kelvyn") if word in sent] == ["cachorro"]


async def test_the_customer_is_still_called_by_name(base_of, folder):
    base = base_of(folder, Scripted("[nome 1], aceitamos cães de até 10 kg."))
    answer = await base.answer(Question("aceitam cachorro?", customer=("nome: Noemi",)))
    assert answer.text == "Noemi, aceitamos cães de até 10 kg."


async def test_an_answer_typed_at_the_desk_is_not_reworded(base_of, folder):
    (folder / "animais.md").write_text(f"---\nliteral: sim\n---\n\n# Animais\n\n{PASSAGE}", encoding="utf-8")
    answer = await base_of(folder, Scripted("Sim, aceitamos cães de até 10 kg.")).answer(Question("aceitam cachorro?"))
    assert answer.text == PASSAGE


@pytest.mark.parametrize(
    ("draft", "how"),
    [
        ("Noemi, aceitamos cães de até 10 kg.", "llm"),
        ("Aceitamos cães de até 30 kg.", "llm_discarded:number"),
        ("Aceitamos cães de até 10 kg, ligue [telefone 2].", "llm_discarded:phone"),
    ],
)
async def test_a_fact_supports_no_draft(base_of, folder, draft, how):
    question = Question("aceitam cachorro?", customer=("nome: Noemi", "“tenho um cão de 30 kg”", "(31) 98888-0000"))
    assert (await base_of(folder, Scripted(draft)).answer(question)).how == how
