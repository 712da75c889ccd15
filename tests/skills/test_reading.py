"""From words to a draft, on Wednesday 10 March 2027 at 15:00."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.business import read_business
from balcao.language.statement import Statement
from balcao.skills.suites.checking import JUST_NOW, check
from balcao.skills.suites.draft import Draft
from balcao.skills.suites.reading import read_into
from balcao.skills.suites.stay import stay_of
from balcao.understanding.candidates import extract_entities
from tests.support.demo import WEDNESDAY

BUSINESS = read_business(Path("business.yml"))
FULL = "alexa sexta às 20h por 4 horas"
ALEXA = {"suite": "Alexa", "day": "2027-03-12", "time": "20:00", "period": "4 horas"}


def read(*texts):
    """Each text after the first answers the question that the form would have asked."""
    draft, asked, problems = Draft(), None, []
    for text in texts:
        message = Statement(text, tuple(extract_entities(text, BUSINESS, WEDNESDAY)))
        problems = read_into(draft, message, asked, BUSINESS, WEDNESDAY.date()).problems
        problems += check(draft, BUSINESS, WEDNESDAY)
        asked = draft.missing(BUSINESS)
    return draft, [problem.kind for problem in problems]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([FULL], ALEXA),
        (["aleksa", "sex", "20", "4"], ALEXA),
        (["alexa sexta das 20h à meia-noite"], ALEXA),
        (["alexa sexta a noite", "8", "4h"], ALEXA),
        (["alexa sexta", "4 horas", "20h"], ALEXA),
        (["alexa 12/3 20 4hs"], ALEXA),
        (["4h na alexa", "12", "8 da noite"], ALEXA),
        ([FULL, "não é a alexa é a stilo"], ALEXA | {"suite": "Stilo"}),
        ([FULL, "troca a alexa pela hidro"], ALEXA | {"suite": "Hidromassagem"}),
        ([FULL, "stilo, quer dizer, presidencial"], ALEXA | {"suite": "Presidencial"}),
        ([FULL, "nao a stilo"], ALEXA | {"suite": "Stilo"}),
        ([FULL, "não quero a stilo"], ALEXA),
        ([FULL, "alexa não"], ALEXA | {"suite": None}),
        ([FULL, "muda de sexta pra sábado"], ALEXA | {"day": "2027-03-13"}),
        ([FULL, "sexta não dá, pode ser domingo"], ALEXA | {"day": "2027-03-14"}),
        ([FULL, "20h não, 22h"], ALEXA | {"time": "22:00"}),
        ([FULL, "é de manhã"], ALEXA | {"time": "08:00"}),
        ([FULL, "não são 4 horas, são 2"], ALEXA | {"period": "2 horas"}),
        ([FULL, "não é 4h é 2h"], ALEXA | {"period": "2 horas"}),
        ([FULL, "não é dia 12, é 13"], ALEXA | {"day": "2027-03-13"}),
        ([FULL, "não é 20h, é 22"], ALEXA | {"time": "22:00"}),
        ([FULL, "2 horas"], ALEXA | {"period": "2 horas"}),
        ([FULL, "não 4 horas, pernoite"], ALEXA | {"period": "pernoite"}),
        ([FULL, "somos 2 pessoas, pago 50 reais"], ALEXA),
        (["stilo hoje às 9"], {"time": "21:00"}),
        (["stilo hoje 00h"], {"day": "2027-03-10", "time": "24:00"}),
        (["stilo sexta 1 da noite"], {"time": "25:00"}),
        (["stilo daqui a 2 horas"], {"day": "2027-03-10", "time": "17:00", "period": None}),
        (["stilo quarta 10h"], {"day": "2027-03-17", "time": "10:00"}),
        (["stilo de sexta pra sábado"], {"day": "2027-03-12", "period": "pernoite"}),
        (["stilo pra passar a noite"], {"period": "pernoite", "time": None}),
        (["2 stilo amanhã"], {"suite": "Stilo", "time": None, "doubts": {}}),
        (["stilo ou alexa"], {"suite": None, "doubts": {"suite": ["Stilo", "Alexa"]}}),
        (["chalé dia 30", "dia 2"], {"day": "2027-03-30", "checkout": "2027-04-02"}),
        (["chalé dia 19", "saio no dia seguinte"], {"day": "2027-03-19", "checkout": "2027-03-20"}),
        ([FULL, "e no dia seguinte?"], ALEXA | {"day": "2027-03-13"}),
        (["stilo sexta 22h", "a noite td"], {"period": "pernoite", "time": "22:00"}),
        (["qualquer uma"], {"suite": "Stilo"}),
        (["chalé dia 19", "domingo"], {"checkout": "2027-03-21"}),
        (["chalé sexta, 2 noites", "sábado"], {"day": "2027-03-13", "checkout": "2027-03-15"}),
        (["chalé sexta, 2 noites", "mais uma noite"], {"checkout": "2027-03-15"}),
        (["chalé de 20 a 23/03", "chego dia 21"], {"day": "2027-03-21", "checkout": "2027-03-23"}),
        (["chalé de 20 a 22/03", "corrigindo: a síada será em 24/03"], {"day": "2027-03-20", "checkout": "2027-03-24"}),
        (["chalé de 20 a 22/03", "a sada é dia 24"], {"day": "2027-03-20", "checkout": "2027-03-24"}),
        (["chalé de 20 a 22/03", "na vdd sairemos dia 24"], {"day": "2027-03-20", "checkout": "2027-03-24"}),
        (["chalé de 20 a 22/03", "muda pro dia 25"], {"day": "2027-03-25", "checkout": None}),
        ([FULL, "muda o horaro pra 4h"], ALEXA | {"time": "04:00"}),
        (["qual a chave pix? tem banheiro? é presencial? me chame"], {"suite": None, "doubts": {}}),
    ],
)
def test_values(texts, expected):
    draft, problems = read(*texts)
    assert {name: json.loads(draft.json())[name] for name in expected} == expected
    assert problems == []


@pytest.mark.parametrize(
    ("texts", "problem", "dropped"),
    [
        ([FULL, "30/02"], "day_impossible", "day"),
        ([FULL, "ontem"], "day_past", "day"),
        ([FULL, "01/01/2030"], "day_too_far", "day"),
        ([FULL, "semana que vem"], "day_vague", "day"),
        ([FULL, "às 26h"], "time_impossible", "time"),
        ([FULL, "hoje 13h"], "time_past", "time"),
        ([FULL, "por 3 horas"], "period_unknown", "period"),
        (["chalé dia 20/03", "19/03"], "checkout_not_after", "checkout"),
        (["chalé dia 20, 45 noites"], "stay_too_long", "checkout"),
    ],
)
def test_problems(texts, problem, dropped):
    draft, problems = read(*texts)
    assert problems == [problem]
    assert getattr(draft, dropped) is None


PIECES = re.findall(
    r"\S+",
    """stilo chalé não hoje ontem sexta dia 0 2 12 31 99 4h 9h 24h 00:30 às de a até noites pernoite ou 31/12/9999
    01/01/0001 meia-noite agora último saída , madrugada 99999999 daqui troca pra mais barata""",
)


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join), max_size=6))
def test_a_complete_draft_is_always_a_stay_ahead_at_a_list_price(texts):
    draft, _ = read(*texts)
    if draft.missing(BUSINESS) is None:
        stay, suite = stay_of(draft, BUSINESS), BUSINESS.suite(draft.suite)
        assert stay.starts_at < stay.ends_at
        assert suite.nightly or stay.starts_at >= WEDNESDAY - JUST_NOW
        assert stay.total in suite.prices.values() or stay.total % suite.nightly.price == 0
