"""The owner's words, required fields and extras: how they are read, and how a mistake in them is told."""

from datetime import date

import pytest

from balcao.business import read_business
from balcao.errors import ConfigurationError
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import read
from balcao.skills.registration.reading.interest import asks_for, offers

EXTRA = {
    "caixas": {"label": "Número de caixas", "kind": "number"},
    "plano": {"label": "Plano", "kind": "choice", "options": ["Ouro", "Ouro anual", "Campos", "Teste grátis"]},
    "entrega": {"label": "Dia da entrega", "kind": "day"},
    "coleta": {"label": "Precisa de coleta?", "kind": "yes_no"},
}
SETTINGS = RegistrationSettings(words=["cotação", "visita técnica"], required=["name"], extra=EXTRA)
DAYS = {"sexta": date(2027, 3, 12)}


def extras(text, **known):
    return read(text, Draft(name="Ana Prado", asked_extras=list(EXTRA), extras=known), SETTINGS, DAYS).extras


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("1 caixa, ouro, sexta, não", {"caixas": "1", "plano": "Ouro", "entrega": "12/03/2027", "coleta": "Não"}),
        ("o ouro anual com coleta", {"plano": "Ouro anual", "coleta": "Sim"}),
        ("o gratis", {"plano": "Teste grátis"}),
        ("não é ouro, é campos", {"plano": "Campos"}),
        ("não preciso de coleta", {"coleta": "Não"}),
        ("coleta: s", {"coleta": "Sim"}),
        ("ouro ou campos", {}),
        ("o ouro entrega na sexta?", {}),
        ("preciso de coleta?", {}),
        ("sexta não posso", {}),
        ("sim, 3 caixas", {"caixas": "3"}),
        ("meu nome é Maria Campos", {}),
    ],
)
def test_each_kind_is_read(text, found):
    assert extras(text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("muda pra sexta", {"entrega": "12/03/2027"}),
        ("na verdade são 15", {"caixas": "15"}),
        ("de caixas gira por volta de 30", {"caixas": "30"}),
        ("umas 40 de caixas", {"caixas": "40"}),
        ("viajo na sexta", {}),
        ("meu vizinho usa o ouro", {}),
    ],
)
def test_a_correction_replaces_a_value_and_a_mention_does_not(text, found):
    assert extras(text, caixas="2", plano="Campos", entrega="11/03/2027", coleta="Sim") == found


@pytest.mark.parametrize(
    ("text", "is_a_request"),
    [
        ("cotacao pfv", True),
        ("me passa as cotações", True),
        ("tem como marcar uma visita técnica?", True),
        ("queria uma cotação mas não tenho pressa", True),
        ("a cotação é grátis?", False),
        ("quanto custa fazer uma visita técnica", False),
        ("pra fazer cotação precisa de cnpj?", False),
        ("tem que pagar pra fazer cotação?", False),
        ("não quero cotação", False),
        ("já pedi a cotação", False),
    ],
)
def test_asking_for_it_is_not_asking_about_it(text, is_a_request):
    assert asks_for(offers(SETTINGS), text) is is_a_request


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("words: cotação", "registration.words: o valor não serve. Escreva as palavras que também começam o cadastro"),
        ("words: [a, '']", "registration.words[2]: há uma palavra vazia"),
        ("required: [name, cpf]", "registration.required[2]: o valor não serve. Escreva uma lista como [name, email]"),
        ("required: [email]", "registration.required: falta name. Escreva"),
        ("extra: {a: {label: A, kind: data}}", "a.kind: o valor não serve. Escreva text, number, choice, day, yes_no"),
        ("extra: {a: {label: A, kind: choice}}", "registration.extra.a.options: está faltando. Escreva de 2 a 10"),
        ("extra: {a: {label: A, kind: choice, options: [Pé, pe]}}", "a.options: as opções não servem. Escreva"),
        ("extra: {a: {label: A, options: [x, y]}}", "a.options: só um dado de escolha tem opções. Escreva"),
        ("extra: {email: {label: A}}", "registration.extra: email já é um dado do cadastro"),
    ],
)
def test_a_mistake_names_the_key_and_what_to_write(tmp_path, written, told):
    file = tmp_path / "business.yml"
    file.write_text(f"business: {{name: A, assistant: B}}\nskills: {{registration: true}}\nregistration:\n  {written}")
    with pytest.raises(ConfigurationError) as error:
        read_business(file)
    assert told in str(error.value)


@pytest.mark.parametrize(("text", "answer"), [("quero parcelar", "Sim"), ("não quero parcelar", "Não")])
def test_a_yes_or_no_is_read_from_the_verb_of_its_label(text, answer):
    settings = RegistrationSettings(extra={"prazo": {"label": "Parcelamento", "kind": "yes_no"}})
    assert read(text, Draft(name="Ana Prado"), settings, {}).extras == {"prazo": answer}
