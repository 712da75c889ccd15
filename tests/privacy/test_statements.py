import pytest

from balcao.business.memory import MemorySettings
from balcao.skills.memory.statements import statements_in

ANYTHING = {"Sobre": ["tenho *", "sou *", "uso *", "meu *", "minha *", "faço *", "não posso *", "estou *"]}


def stated(text, own=None):
    return [statement.text for statement in statements_in(text, own or {}) if not statement.is_withdrawn]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("prefiro ser atendido à tarde", ["prefiro ser atendido à tarde"]),
        ("Oi, eu uso Linux. O site abre nele?", ["uso Linux"]),
        ("uso linux e prefiro ser atendida de noite", ["uso linux", "prefiro ser atendida de noite"]),
        ("meu computador é um Mac", ["meu computador é um Mac"]),
        ("só posso falar depois das 18h30", ["só posso falar depois das 18h30"]),
        ("prefiro ser atendido à tarde porque faço hemodiálise", ["prefiro ser atendido à tarde"]),
        ("não uso Linux", []),
        ("meu irmão usa Linux", []),
        ("se eu uso Linux funciona", []),
        ("uso Linux?", []),
        ("prefiro a alexa", []),
    ],
)
def test_what_is_stated(text, expected):
    assert stated(text) == expected


def test_the_owner_adds_phrases():
    assert stated("ah, MEU CARRO E um Uno", {"Veículo": ["meu carro é *"]}) == ["MEU CARRO E um Uno"]


@pytest.mark.parametrize(
    "text",
    [
        *("tenho diabetes", "tenho fibromialgia", "tenho psoríase", "sou cadeirante", "sou hipertensa", "sou autista"),
        *("uso insulina", "uso aparelho auditivo", "faço terapia", "faço quimio", "não posso comer camarão"),
        *("estou grávida", "tenho um linfoma", "tenho labirintite", "sou evangélico", "minha senha é abacaxi"),
        *("meu cpf é 945.807.302-24", "meu número é 4111 1111", "uso o cartão Visa", "meu email é ana@caixa.com.br"),
    ],
)
def test_sensitive_data_is_dropped_whatever_the_pattern(text):
    assert stated(text, ANYTHING) == []
    assert stated("tenho uma moto", ANYTHING) == ["tenho uma moto"]


def test_a_subject_about_health_stores_nothing():
    assert stated("evito amendoim", {"Alergias": ["evito *"]}) == []


def test_a_regular_expression_is_refused_by_name():
    with pytest.raises(ValueError, match=r"\(a\+\)\+"):
        MemorySettings(patterns={"x": ["(a+)+"]})
