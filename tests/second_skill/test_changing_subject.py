"""Parking a form for another skill, and resuming it."""

import shutil
from pathlib import Path

import pytest
import yaml

from tests.support.demo import ROOT, Customer, Demo, free_ports

RULES = """
version: "3.1"
rules:
  - rule: open
    steps: [intent: register, action: signup_form, active_loop: signup_form]
  - rule: submit
    condition: [active_loop: signup_form]
    steps:
      - action: signup_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_sign_up
      - action: action_offer_to_resume
"""
SIGN_UP = "quero me cadastrar, meu email é ana@caixademo.com.br"


def add_the_skill(project):
    shutil.copy(Path(__file__).with_name("signup_action.py"), project / "actions")
    (project / "data/rules/signup.yml").write_text(RULES)
    for file, line in (
        ("config.yml", "registration: [register]"),
        ("data/rules/knowledge.yml", "- intent: register"),
    ):
        (project / file).write_text((project / file).read_text().replace(line, ""))
    domain = yaml.safe_load((project / "domain.yml").read_bytes())
    slots = ["signup_email", "signup_acceptance"]
    domain["slots"] |= {slot: {"type": "any", "mappings": [{"type": "custom"}]} for slot in slots}
    domain["forms"]["signup_form"] = {"required_slots": slots}
    domain["actions"] += ["validate_signup_form", "action_sign_up"]
    domain["responses"]["utter_name_signup_form"] = [{"text": "o cadastro"}]
    domain["responses"]["utter_menu_signup_form"] = [{"text": "Fazer cadastro"}]
    (project / "domain.yml").write_text(yaml.safe_dump(domain))


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in ("actions", "data"):
        shutil.copytree(ROOT / folder, project / folder)
    for file in (*ROOT.glob("*.yml"), ROOT / "rasa_sdk_plugins.py"):
        shutil.copy(file, project)
    add_the_skill(project)
    with Demo(tmp_path_factory.mktemp("second"), free_ports()).running(project) as running:
        yield running


@pytest.fixture
def asked_to_change(demo):
    customer = Customer(demo)
    customer.say("alexa sexta 20h pernoite").is_summary()
    customer.say(SIGN_UP).has("no meio da reserva da suíte", "o cadastro?").lacks("Posso reservar")
    return customer


def test_no_keeps_the_form_as_it_was(asked_to_change):
    asked_to_change.say("não").is_summary("Alexa", "20:00", "R$ 165,00")


def test_yes_parks_the_form_and_offers_to_resume_it(demo, asked_to_change):
    asked_to_change.say("sim").has("Cadastro ana@caixademo.com.br?")
    asked_to_change.say("sim").has("Cadastrei ana@", "retomar a reserva da suíte")
    asked_to_change.say("sim").is_summary("Alexa", "20:00", "R$ 165,00")
    assert demo.charged() == []


def test_cancelling_the_second_form_also_offers_to_resume(asked_to_change):
    asked_to_change.say("sim", "cancela").has("retomar a reserva da suíte")
    asked_to_change.say("quero").is_summary("Alexa")


def test_no_to_resuming_drops_the_parked_form(asked_to_change):
    asked_to_change.say("sim", "sim", "não").lacks("retomar")
    asked_to_change.say("sábado 21h").has("1. Stilo").lacks("pernoite")


def test_failures_stay_with_the_parked_form(demo):
    customer = Customer(demo)
    customer.say("quero a alexa", "dia 40", "dia 41", SIGN_UP, "sim", "sim", "sim").has("dia")
    customer.is_handed_off("dia 42", "invalid_data", "Alexa")


def test_the_menu_lists_every_enabled_skill(demo):
    Customer(demo).say("oi").has("Fazer cadastro", "Reservar uma suíte")
