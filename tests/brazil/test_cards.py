import random
from itertools import pairwise

import pytest

from balcao.brazil.cards import MARK, without_cards
from balcao.brazil.documents import is_cpf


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


@pytest.mark.parametrize(
    "written",
    [
        "4111 1111 11111111", "41111111 11111111", "4111/1111/1111/1111", "4111, 1111, 1111, 1111",
        "411 111 111 111 1111", "4111\xa01111\u202f1111\u20091111", "4111–1111_1111|1111",
        "4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "3622 720627 1667",
        "４１１１１１１１１１１１１１１１", "2223 0000 4840 0011", "378 2822 4631 0005",
    ],
)  # fmt: skip
@pytest.mark.parametrize("around", ["é {} viu", "numero{}validade", "n{}."])
def test_however_it_is_grouped_and_whatever_touches_it(written, around):
    assert without_cards(around.format(written)) == around.format(MARK)


def test_any_grouping_of_a_card_is_removed():
    dice = random.Random(1)
    for _ in range(500):
        card = dice.choice(["4012888888881881", "5105105105105100", "371449635398431", "6362970000457013"])
        cuts = sorted(dice.sample(range(1, len(card)), dice.randint(1, 5)))
        gap = dice.choice([" ", "  ", "/", ",", ", ", "\xa0", " - ", "\n"])
        groups = [card[start:end] for start, end in pairwise([0, *cuts, len(card)])]
        if 11 not in map(len, groups):  # a whole mobile number or CPF is left as one
            assert without_cards(f"segue {gap.join(groups)} ok") == f"segue {MARK} ok", groups


def test_a_customers_own_data_is_never_taken_for_one():
    dice = random.Random(2)
    for _ in range(2000):
        body = f"{dice.randrange(10**9):09}"
        cpf = next(whole for check in range(100) if is_cpf(whole := f"{body}{check:02}"))
        day = f"{dice.randint(1, 28):02}/{dice.randint(1, 12):02}/{dice.randint(1950, 2020)}"
        phone = f"{dice.randint(2, 6)}1 9{dice.randrange(10**4):04}-{dice.randrange(10**4):04}"
        cep = f"{dice.randrange(10**5):05}{dice.choice(['-', ''])}{dice.randrange(1000):03}"
        text = ", ".join(dice.sample([cpf, day, day, phone, cep, str(dice.randrange(2000))], 6))
        assert without_cards(text) == text
