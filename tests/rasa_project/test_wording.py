"""domain.yml and the code agree."""

import re
from typing import get_args, get_type_hints

import pytest
import yaml

from balcao.brazil.nouns import BOTH_GENDERS, MASCULINE_OF
from balcao.business import Reason, Topic
from balcao.skills.suites.draft import FIELDS, Problem
from balcao.storage.bookings import ReservationStatus
from balcao.wording import Wording
from tests.support.demo import ROOT

RESPONSES = yaml.safe_load((ROOT / "domain.yml").read_bytes())["responses"]


def test_every_response_that_the_code_names_exists():
    source = "".join(file.read_text() for folder in ("actions", "balcao") for file in ROOT.glob(f"{folder}/**/*.py"))
    names = set(re.findall(r'(?:\bsay\(|turn\.text\(|notice=)\s*"(\w+)"', source))
    names |= {f"summary_{part}_{key}" for part in ("why", "next") for key in get_args(Reason) + get_args(Topic)}
    names |= {f"problem_{kind}" for kind in get_args(get_type_hints(Problem)["kind"])}
    names |= {f"staff_{status}" for status in get_args(ReservationStatus)}
    names |= {f"{use}_{field}" for use in ("suite_ask", "draft", "field", "unusable") for field in FIELDS}
    assert len(names) > 100
    assert {name for name in names if f"utter_{name}" not in RESPONSES} == set()


def test_the_variants_of_a_response_take_the_same_values():
    for name, variants in RESPONSES.items():
        assert len({frozenset(re.findall(r"{(\w+)}", variant["text"])) for variant in variants}) == 1, name


def test_what_agrees_with_the_room_is_written_in_both_genders():
    """As in "a suíte fica {separada|separado}". The articles right before "suíte" need no mark."""
    other_subjects = (
        r"reservas?|unidades?|diárias?|estadia|opç(?:ão|ões)|fotos?|horas?|chegada|entrada|saída|agenda|data"
    )
    feminine = r"\w+[ai]das?|[dn]?elas?|(?:est|ess|outr|mesm|tod|nenhum|algum|nov|pront|chei|car|barat)as?|\w+-las?"
    said_of_the_room = rf"(?i)(?:\bsuítes?|{{suite}})(?:(?!\b(?:{other_subjects})\b)[^.!?:;\n])*?"
    unmarked = (
        rf"{said_of_the_room}\b(?!(?:{other_subjects}|cada|nada|\w+ (?:{other_subjects}|suítes?))\b)(?:{feminine})\b"
    )
    neutral = {"cada", "reserva", "troca", "confirma", "escolha", "diga", "veja"}
    for name, variants in RESPONSES.items():
        for text in (BOTH_GENDERS.sub("", variant["text"]) for variant in variants):
            assert not re.search(unmarked, text), name
            assert set(re.findall(r"(\w+as?) suítes?\b", text.lower())) <= MASCULINE_OF.keys() | neutral, name


def test_a_value_is_put_in_as_it_is():
    say = Wording({"utter_echo": ["{first} e {second}"]})
    assert say("echo", first="{second} 10[fundos]", second=r"\1 %s") == r"{second} 10[fundos] e \1 %s"


def test_a_missing_value_is_an_error_and_not_the_word_none():
    with pytest.raises(KeyError, match="needs name"):
        Wording({"utter_hello": ["Oi, {name}"]})("hello", name=None)
