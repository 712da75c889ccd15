"""The reference and the JSON Schema say what the models do."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from balcao.business import read_business
from balcao.cli.main import main
from balcao.errors import ConfigurationError
from balcao.project.creating import SKILLS
from scripts.reference import SETTINGS, generated
from tests.support.demo import ROOT
from tests.support.manual import blocks, first_line

SCHEMA = json.loads((ROOT / "business.schema.json").read_text())
LEAST = "business: {name: Aurora, assistant: Ana}\nskills: {knowledge: true}\n"
FRAGMENTS = [block for block in blocks("yaml") if not block.startswith(("- name:", "nlu:"))]


def objections(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def read(text, folder):
    (folder / "business.yml").write_text(text)
    return read_business(folder / "business.yml")


def test_the_generated_files_are_current():
    stale = [file.name for file, text in generated().items() if file.read_text() != text]
    assert stale == [], "run `python -m scripts.reference`"
    Draft7Validator.check_schema(SCHEMA)


def test_every_class_of_settings_is_in_the_reference():
    source = "".join(file.read_text() for file in ROOT.glob("balcao/**/*.py"))
    defined = set(re.findall(r"class (\w+)\((?:Service|Base)Settings\)", source)) - {"ServiceSettings"}
    assert defined == {each.__name__ for classes in SETTINGS.values() for each in classes}


def test_every_variable_that_a_shipped_file_sets_is_in_the_reference():
    files = "".join((ROOT / name).read_text() for name in (".env.example", "sandbox.env", "compose.yml", "Dockerfile"))
    names = set(re.findall(r"(?m)^(?:# )?([A-Z]+_[A-Z_]+)=", files) + re.findall(r"\b(BALCAO_\w+)", files))
    page = (ROOT / "docs/referencia.md").read_text()
    assert [name for name in names if f"`{name}`" not in page and not name.startswith(("RASA_", "SANIC_"))] == []


@pytest.mark.parametrize(
    "file", [ROOT / "business.yml", *ROOT.glob("tests/acceptance/*/business.yml")], ids=lambda file: file.parent.name
)
def test_whole_businesses_fit_the_schema(file):
    assert objections(file.read_text()) == []


def test_a_new_project_points_at_its_own_copy_of_the_schema(tmp_path):
    assert main(["init", str(tmp_path), "--skills", ",".join(SKILLS)]) == 0
    written = (tmp_path / "business.yml").read_text()
    (name,) = re.findall(r"\A# yaml-language-server: \$schema=(.+)", written)
    assert json.loads((tmp_path / name).read_text()) == SCHEMA
    assert objections(written) == []


@pytest.mark.parametrize("fragment", FRAGMENTS, ids=first_line)
def test_the_manuals_yaml_loads_and_fits_the_schema(fragment, tmp_path):
    assert read(LEAST + fragment, tmp_path).__fields_set__ > {"business", "skills"}
    assert objections(LEAST + fragment) == []


@pytest.mark.parametrize(
    "written",
    [
        "suites: [{name: 101, units: 1, prices: {2h: 60}, amenities: sauna, guests: {included: 3}}]",
        "suites: [{name: Luxo, units: 1, prices: {2h: 60.5}, import_calendars: {url: 'https://a.example', unit: 1}}]",
        "holidays: 20/01\nconfidence_threshold: 0,8",
        "booking:\nprivacy: {retention_days: }",
        "knowledge: {disabled_packages: contratos, preferred_packages: {agro: amostras}}",
        "handoff: {hours: {seg: ['9h-12h', '14h-18h']}}",
    ],
)
def test_the_schema_takes_the_readers_shorthands(written, tmp_path):
    read(LEAST + written, tmp_path)
    assert objections(LEAST + written) == []


@pytest.mark.parametrize(
    "written",
    [
        "bookng: {deposit_percent: 50}",
        "booking: {deposit_percent: 150}",
        "low_confidence: guess",
        "suites: [{name: Luxo, prices: {2h: 60}}]",
        "suites: [{name: Luxo, units: 1, prices: {2h: caro}}]",
        "handoff: {routes: {raiva: {team: gerência}}}",
        "forms: {nota: {title: Nota, examples: [quero a nota], team: caixa, fields: {cpf: {label: CPF, kind: rg}}}}",
    ],
)
def test_the_schema_refuses_what_the_reader_does(written, tmp_path):
    with pytest.raises(ConfigurationError):
        read(LEAST + written, tmp_path)
    assert objections(LEAST + written)
