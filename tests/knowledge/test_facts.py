from __future__ import annotations

import pytest

from balcao.knowledge.writing.facts import unsupported_kind
from balcao.knowledge.writing.masking import Masks

CITED = (
    "Cães de até 10 kg pagam R$ 1.040,00, em duas vezes, de segunda a sábado, das 9h às 19h30, até 05/03. "
    "Veja https://mare.example/Pets, escreva a oi@mare.example ou ligue (24) 3333-0100."
)


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ("São 1040 reais, em 2x, para cães de dez quilos.", None),
        ("Das 09:00 às 19:30, aos sábados, até 5/3.", None),
        ("Veja mare.example/Pets. Ligue 24 3333-0100 ou use oi@mare.example.", None),
        ("Custa R$ 10,00.", "price"),
        ("Custa quarenta reais.", "price"),
        ("É grátis.", "price"),
        ("Até 15 kg.", "number"),
        ("Em 10 vezes.", "number"),
        ("Em três vezes.", "number"),
        ("Fecha às 19h.", "number"),
        ("Abre no domingo.", "date"),
        ("Vale até 03/05.", "date"),
        ("Veja https://mare.example/promo", "link"),
        ("Veja https://mare.example/pets", "link"),
        ("Veja golpe.com", "link"),
        ("Escreva a oi@mare.example.net", "email"),
        ("Ligue (21) 3333-0100.", "phone"),
    ],
)
def test_a_value_needs_the_same_value_of_the_same_kind(answer: str, kind: str | None) -> None:
    assert unsupported_kind(answer, CITED) == kind


@pytest.mark.parametrize(
    "personal",
    [
        *("529.982.247-25", "52998224725", "529 982 247 25", "11.222.333/0001-81", "12.ABC.345/01DE-35"),
        *("12.345.678-9", "ana.lima+x@caixa.example", "+55 (31) 98888-0001", "31988880001", "9 8888-0001"),
        "4111 1111 1111 1111",
    ],
)
def test_personal_data_is_hidden_whole_and_restored(personal: str) -> None:
    masks = Masks()
    hidden = masks.hide(f"anote {personal}, por favor")
    assert hidden in [f"anote [{label} 1], por favor" for label in ("documento", "e-mail", "telefone")]
    assert masks.restore(hidden) == f"anote {personal}, por favor"


def test_prices_dates_and_hours_are_not_hidden() -> None:
    text = "R$ 1.499,00 até 10/03/2027, das 9h às 19h, no número 120."
    assert Masks().hide(text) == text
