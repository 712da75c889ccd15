"""From words to the guests, extras, rooms and branch of a draft."""

import json

import pytest

from balcao.language.statement import Statement
from balcao.skills.suites.checking import check
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import read_into
from balcao.understanding.candidates import extract_entities
from tests.skills.test_pricing import MOTEL, POUSADA
from tests.support.demo import WEDNESDAY

FAMILY, LUXO = "família de 5 a 7/04", "luxo dia 16 às 15h por 3 horas"
PET, PETALS = ["Taxa de pet"], ["Decoração romântica"]


def read(business, texts):
    draft = Draft()
    for text in texts:
        statement = Statement(text, tuple(extract_entities(text, business, WEDNESDAY)))
        read_into(draft, statement, draft.missing(business), business, WEDNESDAY.date())
        check(draft, business, WEDNESDAY)
    return json.loads(draft.json())


@pytest.mark.parametrize(
    ("texts", "party"),
    [
        (["3"], (3, 0, None)),
        (["duas"], (2, 0, None)),
        (["só eu"], (1, 0, None)),
        (["nós dois"], (2, 0, None)),
        (["dois casais"], (4, 0, None)),
        (["eu e mais 2"], (3, 0, None)),
        (["vou com meu marido"], (2, 0, None)),
        (["2 adultos, eu e meu marido"], (2, 0, None)),
        (["eu, meu marido e nossa filha de 4 anos"], (2, 1, [4])),
        (["eu e meus 2 filhos, um de 6 e outro de 13"], (1, 2, [6, 13])),
        (["casal mais um bebê de 8 meses"], (2, 1, [0])),
        (["4 pessoas, sendo 2 crianças", "4 e 10"], (2, 2, [4, 10])),
        (["2 pessoas e 1 criança", "7"], (2, 1, [7])),
        (["somos 4", "2 são crianças", "os dois tem 7 anos"], (2, 2, [7, 7])),
        (["2 adultos 2 crianças", "3 anos", "9"], (2, 2, [3, 9])),
        (["2 adultos e 1 filho de 22 anos"], (3, 0, None)),
        (["casal e 1 criança de 7 anos", "vai mais um adulto"], (3, 1, [7])),
        (["casal e 1 criança de 7 anos", "sem criança"], (2, 0, None)),
        (["casal", "minha mãe vai também"], (3, 0, None)),
        (["casal", "minha mãe vai junto, seremos 3"], (3, 0, None)),
        (["casal", "vamos em 3, meu pai vai também"], (3, 0, None)),
        (["casal", "vai mais um adulto, 3 adultos no total"], (3, 0, None)),
        (["casal", "meu filho de 8 anos vai junto, seremos 3"], (2, 1, [8])),
        (["de 5 a 7 de abril pra 3"], (3, 0, None)),
        (["3 adultos", "não são 3 adultos, são 4 adultos"], (4, 0, None)),
        (["com cama de casal, fazemos 10 anos de casados"], (None, 0, None)),
    ],
)
def test_the_party(texts, party):
    draft = read(POUSADA, [FAMILY, *texts])
    assert (draft["adults"], draft["children"], draft["ages"]) == party
    assert (draft["day"], draft["checkout"]) == ("2027-04-05", "2027-04-07")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("joão da silva", "João da Silva"),
        ("Domingos Dias", "Domingos Dias"),
        ("pode ser Wanderleia Kowalski", "Wanderleia Kowalski"),
        ("coloca no nome de zuleide prates por favor", "Zuleide Prates"),
        ("meu nome é Lia", "Lia"),
        ("em nome de Alice Esteves, ok?", "Alice Esteves"),
        ("não sei ainda", None),
        ("tanto faz", None),
        ("tem estacionamento", None),
    ],
)
def test_the_name(text, name):
    draft = read(POUSADA, [FAMILY, "2", text])
    assert (draft["guest_name"], draft["day"]) == (name, "2027-04-05")


@pytest.mark.parametrize(
    ("business", "texts", "expected"),
    [
        (POUSADA, [FAMILY, "vou levar meu cachorro"], {"extras": PET}),
        (POUSADA, [FAMILY, "com pet", "o gato não vai mais"], {"extras": []}),
        (POUSADA, ["2 quartos standard pra 4"], {"rooms": 2, "adults": 4}),
        (POUSADA, ["cabana no pacote de réveillon"], {"day": "2027-12-29", "checkout": "2028-01-02"}),
        (MOTEL, [LUXO, "com pétalas"], {"extras": PETALS}),
        (MOTEL, [LUXO + " com decoração", "pode tirar a decoração"], {"extras": []}),
        (MOTEL, [LUXO, "mais 2 horas", "mais uma hora"], {"period": "3 horas", "extra_hours": 3, "time": "15:00"}),
        (MOTEL, [LUXO, "5 horas", "sem hora extra"], {"period": "3 horas", "extra_hours": 0}),
        (MOTEL, ["dia 16 das 14h às 19h", "luxo"], {"period": "3 horas", "extra_hours": 2}),
        (MOTEL, ["luxo dia 16 pernoite às 9"], {"time": "21:00"}),
        (MOTEL, ["três luxo", "só uma suíte"], {"rooms": 1}),
        (MOTEL, ["hidro"], {"doubts": {"suite": ["Master Centro", "Master Rodovia"]}}),
        (MOTEL, ["hidro na BR"], {"suite": "Master Rodovia"}),
        (MOTEL, ["master centro", "melhor na rodovia"], {"suite": "Master Rodovia"}),
        (MOTEL, ["no centro", "a master"], {"suite": "Master Centro"}),
        (MOTEL, ["luxo na rodovia"], {"suite": None, "branch": "Rodovia"}),
        (MOTEL, ["moro perto da rodovia, quero a luxo"], {"suite": "Luxo"}),
    ],
)
def test_what_the_price_list_names(business, texts, expected):
    draft = read(business, texts)
    assert {name: draft[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("texts", "days"),
    [
        (["família em julho", "dia 10 a 14"], ("2027-07-10", "2027-07-14")),
        (["família em julho", "10"], ("2027-07-10", None)),
        (["família dia 10 a 12", "não, de julho"], ("2027-07-10", "2027-07-12")),
        (["família dia 10 a 12", "melhor em julho"], (None, "2027-03-12")),
        (["família dia 20/04", "entrada na quinta 22"], ("2027-04-22", None)),
        (["família dia 02/04", "entrada dia 30"], ("2027-03-30", None)),
    ],
)
def test_a_day_takes_the_month_in_hand(texts, days):
    draft = read(POUSADA, texts)
    assert (draft["day"], draft["checkout"]) == days
