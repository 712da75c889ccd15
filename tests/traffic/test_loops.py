"""A number that answers every message by itself."""

import itertools

import pytest


async def replies_drawn(line, texts):
    for count, text in enumerate(itertools.islice(texts, 60)):
        if not await line.say(text):
            return count
    return None


async def test_an_away_message_is_left_unanswered_and_its_owner_is_still_served(line):
    away = (f"Estamos fora do horário. Seu protocolo é {number}." for number in itertools.count(202700))
    assert await replies_drawn(line, away) == 5
    await line.wait(minutes=10)
    assert await line.say("quero reservar") == ["re: quero reservar"]
    assert await line.say(next(away)) == []
    assert ["fora do horário" in note["summary"] for note in line.notices("loop")] == [True]
    if line.provider.name == "chatwoot":
        assert ((await line.state())["status"], len(await line.notes())) == ("open", 1)


@pytest.mark.parametrize(
    ("texts", "most"),
    [
        (itertools.cycle(["Digite 1 para vendas", "Opção inválida", "Voltando ao menu"]), 7),
        (map("resposta {}".format, itertools.count()), 40),
    ],
    ids=["a menu", "never the same"],
)
async def test_a_program_that_varies_its_answers_is_stopped_too(whatsapp, texts, most):
    assert await replies_drawn(whatsapp, texts) == most


async def test_a_customer_who_asks_the_same_now_and_then_is_answered(whatsapp):
    for _ in range(8):
        assert await whatsapp.say("já paguei")
        await whatsapp.wait(seconds=90)
