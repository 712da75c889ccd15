"""The values that a message gives an owner's form."""

import pytest

from balcao.dialogue.question import Question
from balcao.language.statement import Statement
from balcao.language.when_entities import when_entities
from balcao.skills.forms.config import FormField
from balcao.skills.forms.draft import ASKS, Draft
from balcao.skills.forms.reading import read
from tests.support.demo import WEDNESDAY

FIELDS = {
    "nome": {"label": "Nome completo"},
    "objeto": {"label": "O que você esqueceu?"},
    "suite": {"label": "Número da suíte", "kind": "number"},
    "placa": {"label": "Placa do carro"},
    "dia": {"label": "Dia da estadia", "kind": "day", "past": True},
    "turno": {"label": "Melhor turno", "kind": "choice", "options": ["Manhã", "Tarde"]},
    "correio": {"label": "Envio pelo correio?", "kind": "yes_no"},
    "cpf": {"label": "CPF", "kind": "cpf"},
    "email": {"label": "E-mail", "kind": "email"},
    "telefone": {"label": "Telefone", "kind": "phone"},
    "cep": {"label": "CEP", "kind": "cep"},
}
KNOWN = {"nome": "Ana Prado", "objeto": "casaco de couro", "suite": "12", "dia": "09/03/2027", "turno": "Manhã"}


def reading(text, awaited=None, **known):
    fields = {key: FormField(**each) for key, each in FIELDS.items()}
    question = awaited and Question(kind=ASKS, text="", subject={"field": awaited})
    statement = Statement(text, tuple(when_entities(text, WEDNESDAY)))
    return read(statement, Draft(form="a", title="A", fields=fields, values=known), question, WEDNESDAY.date())


@pytest.mark.parametrize(
    ("text", "awaited", "values"),
    [
        ("deixei meu relógio na suíte 7 ontem", None, {"objeto": "relógio", "suite": "7", "dia": "09/03/2027"}),
        ("boa tarde, esqueci uma coisa aí", None, {}),
        ("sou a Bia Lemos, placa ABC1D23, de tarde", None, {"nome": "Bia Lemos", "placa": "ABC1D23", "turno": "Tarde"}),
        ("sou cliente, sem correio", None, {"correio": "Não"}),
        ("Yuki Tanabe, 945.807.302-24", "nome", {"nome": "Yuki Tanabe", "cpf": "94580730224"}),
        ("21 98888-1001 80010-000", "nome", {"telefone": "5521988881001", "cep": "80010000"}),
        ("a sacola do pedido 1042, com um livro", "objeto", {"objeto": "a sacola do pedido 1042, com um livro"}),
        ("fone sem fio, sábado", "objeto", {"objeto": "fone sem fio", "dia": "06/03/2027"}),
        ("me chano Elaine Tavares", "nome", {"nome": "Elaine Tavares"}),
        ("o RH tá me cobrando uma declaração", "nome", {}),
        ("Padaria do Povo", "nome", {"nome": "Padaria do Povo"}),
        ("é pro meu marido", "nome", {}),
        ("sou a Lia, o objeto é um livro", "nome", {"nome": "Lia", "objeto": "um livro"}),
        ("chave (com fita)", "objeto", {"objeto": "chave (com fita)"}),
        ("80010000", "suite", {"suite": "80010000"}),
        ("acho que foi na 0042", "suite", {"suite": "0042"}),
        ("doze", "suite", {"suite": "12"}),
        ("dia 28", "dia", {"dia": "28/02/2027"}),
        ("20/12", "dia", {"dia": "20/12/2026"}),
        ("pode ser de manhã?", "turno", {"turno": "Manhã"}),
        ("trade", "turno", {"turno": "Tarde"}),
    ],
)
def test_values(text, awaited, values):
    assert reading(text, awaited).values == values


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("na verdade é a 14", {"suite": "14"}),
        ("não é casaco, é jaqueta", {"objeto": "jaqueta de couro"}),
        ("é Prata e não Prado", {"nome": "Ana Prata"}),
        ("o nome certo é Ana Paz", {"nome": "Ana Paz"}),
        ("meu nome saiu errado kkk é Ana Paz", {"nome": "Ana Paz"}),
        ("melhor de tarde", {"turno": "Tarde"}),
        ("foi anteontem", {"dia": "08/03/2027"}),
        ("não foi ontem foi domingo", {"dia": "07/03/2027"}),
        ("tinha também uma chave", {"objeto": "casaco de couro, uma chave"}),
        ("ah, deixei o cinto tb", {"objeto": "casaco de couro, o cinto"}),
        ("e um cachecol", {"objeto": "casaco de couro, um cachecol"}),
        ("é um casaco de couro marrom", {"objeto": "um casaco de couro marrom"}),
        ("na verdade era uma blusa", {"objeto": "uma blusa"}),
        ("tem também uma sauna?", {}),
        ("é uma pena", {}),
        ("quero também uma suíte", {}),
        ("hoje choveu a tarde inteira aqui", {}),
    ],
)
def test_a_value_that_stands_changes_only_by_a_correction(text, values):
    assert reading(text, **KNOWN).values == values


def test_a_field_is_called_wrong_or_cannot_be_given():
    assert reading("o dia tá errado", **KNOWN).cleared == {"dia"}
    assert reading("não tenho e-mail", "telefone").lacking == {"email"}
    assert reading("pula essa", "placa").lacking == {"placa"}


@pytest.mark.parametrize(
    ("text", "awaited", "problem"),
    [
        ("945.807.302-25", "cpf", "cpf"),
        ("11.222.333/0001-81", "cpf", "cpf"),
        ("ana.caixademo.com", "email", "email"),
        ("a@caixademo.com.br ou b@caixademo.com.br", "email", "several"),
        ("98888", "telefone", "phone"),
        ("de manhã ou de tarde", "turno", "several"),
        ("qualquer um", "turno", "any"),
        ("31/02", "dia", "day"),
        ("amanhã", "dia", "day"),
        ("uma mala " * 80, "objeto", "long"),
    ],
)
def test_a_bad_value_is_never_kept(text, awaited, problem):
    found = reading(text, awaited)
    assert (found.values, found.invalid) == ({}, {awaited: problem})
