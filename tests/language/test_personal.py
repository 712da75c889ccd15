import pytest

from balcao.knowledge.writing.masking import Masks, impersonal
from balcao.language.personal import Identity


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("sou a Maria Souza, moro na Rua das Acácias 120 apto 3, vocês entregam aqui?", "vocês entregam aqui?"),
        ("tem berço? meu nome é wanderleia kowalski", "tem berço?"),
        ("entregam na av paulista, 1000?", "entregam?"),
        ("moro na augusta 500 tem frete grátis?", "tem frete grátis?"),
        ("o carlos pode retirar?", "pode retirar?"),
        ("Zuleide Pretzel, aceitam pet?", "aceitam pet?"),
        ("rua 7 de setembro 45 vcs atendem?", "vcs atendem?"),
        ("tem coleta na josé loureiro 8? é pro zorzi", "tem coleta?"),
    ],
)
def test_names_and_streets_are_taken_out(text, left):
    known, masks = Identity(["Kelvyn Zorzi"], ["Rua José Loureiro"]), Masks()
    assert impersonal(text, known) == left
    assert masks.restore(masks.hide_customer(text, known)) == text


@pytest.mark.parametrize(
    "text",
    [
        "tem quadra de tênis?", "tem camiseta rosa?", "tem vaga na rua ou só garagem?", "sou celíaca, tem opção?",
        "qual a rua de vocês?", "entrega em São Paulo?", "o sítio tem 2 piscinas?", "a Helena é a guia?",
    ],
)  # fmt: skip
def test_the_question_itself_stays(text):
    assert impersonal(text, Identity(), public="Nossa guia é a Helena.") == text
