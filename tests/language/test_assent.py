import pytest

from balcao.language.assent import assent
from balcao.language.message import Message


@pytest.mark.parametrize(
    "text",
    [
        "sim",
        "SIIIM!!",
        "ss",
        "fexado",
        "pode sim pfv",
        "isso mesmo",
        "tá certo, pode gerar o pix",
        "com certeza",
        "sim, sem problemas",
    ],
)
def test_firm_whatever_the_classifier_thought(text):
    assert assent(Message(text, "nlu_fallback")) == "firm"


@pytest.mark.parametrize("text", ["ok", "blz", "tá bom", "certinho"])
def test_mild(text):
    assert assent(Message(text, "affirm")) == "mild"


@pytest.mark.parametrize(
    "text",
    [
        "sim?", "sim, mas depois", "sim se tiver vaga", "acho que sim", "não confirmo", "naaao pode", "pode cancelar",
        "sim, no cartão", "sim, com café", "sim, pago na chegada", "quero outra", "vamos ver", "/affirm",
        "obrigado", "", "sim, mas antes me diz uma coisa", "ok, vou pensar", "confirmo amanhã cedo com a minha esposa",
    ],
)  # fmt: skip
def test_not_a_yes_even_if_the_classifier_thought_so(text):
    assert assent(Message(text, "thanks" if text == "obrigado" else "affirm")) is None
