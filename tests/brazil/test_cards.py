import pytest

from balcao.brazil.cards import MARK, without_cards


@pytest.mark.parametrize(
    "card",
    ["4111111111111111", "4111 1111 1111 1111", "5555-5555-5555-4444", "3782 822463 10005", "4111.1111.1111.1111"],
)
def test_a_card_and_its_code_are_removed(card):
    assert without_cards(f"é {card} 12/29 cvv 123") == f"é {MARK} 12/29 cvv xxx"
    assert card[-4:] not in without_cards(f"2027 {card}")


def test_a_mistyped_number_is_removed_when_it_is_called_a_card():
    assert without_cards("meu cartão: 4111 1111 1111 1112") == f"meu cartão: {MARK}"


@pytest.mark.parametrize(
    "text",
    [
        "cpf 94580730224 fone 5541988881001 cep 80010000, pago no cartão",
        "cnpj 30111222000191 ou 11.222.333/0001-81",
        "pedido 1042, código 1043, rastreio AA123456785BR",
        "41988881001 80010000",
        "pago no cartão, 94580730224 02041990 20010000 22041991",
    ],
)
def test_other_numbers_stay(text):
    assert without_cards(text) == text
