"""Preços: rates, extras and the calendar."""

import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.yaml_editing import YamlText

POUSADA = """# A minha pousada
business: {name: Vale, assistant: Clara}
skills: {suites: true}
suites:
  - {name: Chalé, units: 1, nightly: {price: 300, check_in: "14:00", check_out: "12:00"}}
  - {name: Lua, units: 1, prices: {3 horas: 90, pernoite: 180}}

rates:  # vale a primeira
  # combinado com a Ana
  - name: Páscoa
    dates: 26/3 a 27/3
    prices: {Chalé: 500}
  - name: Fim de semana
    days: [sexta, sábado]  # sem domingo
    prices:
      Chalé: 380  # subir em julho
      Lua: {pernoite: 230}

# o resto
pix: {expires_minutes: 20}
"""


@pytest.fixture
def file(app):
    app.settings.business.write_text(POUSADA)
    return app.settings.business


async def submit(owner, path, n="", **changes):
    """The form as a browser would send it."""
    await owner.open(path, n=n)
    page = html.unescape(owner.response.text)
    fields = dict(re.findall(r'<input (?:type="number" )?name="([^"]+)"[^>]*? value="([^"]*)"', page))
    fields |= dict.fromkeys(re.findall(r'name="([^"]+)" checked', page), "on")
    fields |= dict(re.findall(r'(?s)<select name="(\w+)">.*?value="(\w+)" selected', page))
    await owner.post(path, **fields | {name.replace("_", " "): value for name, value in changes.items()})
    return await owner.agree()


async def test_only_what_was_changed_in_a_rate_is_rewritten(owner, file):
    for n in (0, 1):
        assert "Nenhum preço mudou" in await submit(owner, "/precos/tarifa", n)
    await submit(owner, "/precos/tarifa", 1, price_1_0="110", price_0_0="399,9")
    wanted = POUSADA.replace("380", '"399,90"').replace("{pernoite: 230}", '{pernoite: 230, 3 horas: "110,00"}')
    assert file.read_text() == wanted


async def test_what_is_added_can_be_deleted_without_a_trace(owner, file, app):
    await submit(owner, "/precos/tarifa", name="Obra: telhado #2", dates="3/5 a 9/5", kind="closed", suite_0="on")
    added = app.business().rates[0]
    assert (added.name, added.closed, added.suites) == ("Obra: telhado #2", True, ["Chalé"])
    await owner.open("/precos/tarifa", n=0)
    await owner.post("/precos/apagar")
    assert file.read_text() == POUSADA


async def test_an_extra_is_added_and_changed(owner, file, app):
    await submit(owner, "/precos/adicional", name="Pet", aliases="cão, gato", price="40", per="night")
    assert "Pet R$ 45,00 por estadia" in await submit(owner, "/precos/adicional", 0, price="45", per="stay")
    assert file.read_text() == POUSADA + '\nextras:\n  - name: Pet\n    aliases: [cão, gato]\n    price: "45,00"\n'


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"dates": "31/02", "price_0_0": "1"}, "um dia que não existe"),
        ({"day_sexta": "on", "price_0_0": "caro"}, "Chalé, diária:"),
        ({"day_sexta": "on", "price_0_0": "1"}, "nunca vale"),
        ({"price_0_0": "1"}, "não diz quando vale"),
    ],
)
async def test_a_wrong_rate_saves_nothing_and_keeps_what_was_typed(owner, file, fields, told):
    assert told in await submit(owner, "/precos/tarifa", name="Nova", **fields)
    assert ('value="Nova"' in owner.response.text, file.read_text()) == (True, POUSADA)


async def test_the_calendar_shows_each_days_price(owner, file):
    await submit(owner, "/precos/tarifa", name="Obra", dates="30/03", kind="closed")
    assert "18 300 19 380 20 380 21 300" in (page := await owner.open("/precos"))
    assert "26 500 27 500 28 300 29 300 30 fechado" in page
    assert "1 180 2 230 3 230 4 180" in await owner.open("/precos", de=2, mes="2027-04-01")


STYLES = [
    POUSADA,
    POUSADA.replace("\n", "\r\n"),
    "rates: [{name: A, days: [seg]}, {days: [ter], name: B}]  # vale a primeira",
    "rates:  # vale a primeira\n- days:\n  - seg\n  name: A\n-\n  name: >\n    B\n\nx: y",
    "rates: []  # vale a primeira\n",
]
TEXTS = st.text("aé1 ,:#-'\"{&*", min_size=1, max_size=6)
VALUES = (
    st.none() | TEXTS | st.lists(TEXTS, min_size=1, max_size=2) | st.dictionaries(st.just("Lua"), TEXTS, min_size=1)
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(STYLES), st.data())
def test_any_edits_in_any_style_say_what_was_meant_and_keep_the_comments(style, data):
    text = YamlText(style)
    for edit in data.draw(st.lists(st.sampled_from(["put", "insert", "delete", "move_up"]), max_size=5)):
        count = len(text.at(["rates"]) or [])
        if edit == "insert" or not count:
            text.insert("rates", data.draw(st.integers(0, count)), {"name": data.draw(TEXTS)})
        elif edit == "put":
            steps = ["rates", data.draw(st.integers(0, count - 1)), data.draw(st.sampled_from(["days", "prices"]))]
            text.put(steps, value := data.draw(VALUES))
            assert YamlText(text.text).at(steps) == value
        elif edit == "delete" or count > 1:
            getattr(text, edit)("rates", data.draw(st.integers(edit == "move_up", count - 1)))
    assert YamlText(text.text).data == text.data
    assert "# vale a primeira" in text.text
