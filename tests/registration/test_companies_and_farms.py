"""A company beside its contact, addresses in the countryside, and areas in other units."""

import pytest

from balcao.skills.registration.crm import contact_payload
from balcao.skills.registration.customer import Customer
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.erp import customer_payload
from balcao.skills.registration.merging import merge
from balcao.skills.registration.reading import read
from tests.registration.test_reading import COMPLETE, SETTINGS, reading

CNPJ, CPF = "11.222.333/0001-81", "529.982.247-25"


def after(*messages):
    draft = Draft()
    for message in messages:
        merge(draft, read(message, draft, SETTINGS), SETTINGS)
    return draft


def customer_after(*messages):
    return Customer.of(after(*messages), SETTINGS, "")


@pytest.mark.parametrize(
    ("messages", "company", "contact"),
    [
        ([f"Nome: Rui Melo\nEmpresa: Sol e Mar\nCNPJ {CNPJ}"], "Sol e Mar", "Rui Melo"),
        ([f"empresa: Padaria Sol\ncontato: Julia Reis\n{CNPJ}"], "Padaria Sol", "Julia Reis"),
        ([f"sou o Pedro Alves, gerente da Fazenda Santa Rita, cnpj {CNPJ}"], "Fazenda Santa Rita", "Pedro Alves"),
        ([f"Joana Brito, Flor de Lis, {CNPJ}"], "Flor de Lis", "Joana Brito"),
        ([f"Sítio Boa Vista cnpj {CNPJ} falar com Tiago"], "Sítio Boa Vista", "Tiago"),
        ([f"Marta Lins da Agro Lins Ltda, {CNPJ}"], "Agro Lins Ltda", "Marta Lins"),
        ([f"Clínica Bem Viver, {CNPJ}", "meu nome é Ana Prado"], "Clínica Bem Viver", "Ana Prado"),
        ([f"Edifício Aurora, {CNPJ}", "Ana Prado"], "Edifício Aurora", "Ana Prado"),
        (["Paulo Reis", "Casa do Campo Ltda", CNPJ], "Casa do Campo Ltda", "Paulo Reis"),
        ([f"Ana Prado, Padaria Sul, {CNPJ}", "a empresa é Padaria Sol"], "Padaria Sol", "Ana Prado"),
        ([f"João da Silva Transportes Ltda, {CNPJ}"], "João da Silva Transportes Ltda", ""),
    ],
)
def test_with_a_cnpj_the_company_is_registered_and_the_person_is_its_contact(messages, company, contact):
    customer = customer_after(*messages)
    assert (customer.name, customer.contact, str(customer.street_address)) == (company, contact, "")


def test_with_a_cpf_the_person_is_registered_and_the_company_is_noted():
    payload = contact_payload(customer_after(f"represento a Usina Santa Fé, me chamo Caio Lopes, {CPF}"), "")
    assert (payload["firstname"], payload["lastname"], payload["company"]) == ("Caio", "Lopes", "Usina Santa Fé")


def test_each_system_gets_the_contact_in_its_own_field():
    customer = customer_after(f"Padaria Sol Ltda, {CNPJ}, responsável: Julia Reis, Rua A 10, 80010-000")
    hubspot, egestor = contact_payload(customer, ""), customer_payload(customer, "")
    assert (hubspot["firstname"], hubspot["lastname"], hubspot["company"]) == ("Julia", "Reis", "Padaria Sol Ltda")
    assert (egestor["nome"], egestor["nomeParaContato"]) == ("Padaria Sol Ltda", "Julia Reis")


@pytest.mark.parametrize(
    "text",
    [
        "meu nome é Ana Lima e tenho uma loja agropecuaria",
        f"Ana Lima, Rua das Flores 20, Condomínio Sol Nascente, Curitiba PR, {CNPJ}",
        "ana lima, fazenda boa vista, ana@caixademo.com.br",
    ],
)
def test_a_trade_or_an_address_is_no_company(text):
    assert (reading(text).values["name"], reading(text).company) == ("Ana Lima", None)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Sítio São José, km 12 da estrada pra Itu", ("Estrada pra Itu", "", "km 12, Sítio São José", "")),
        ("Córrego do Ouro, zona rural, Manhuaçu MG", ("Córrego do Ouro", "", "zona rural", "")),
        ("fazenda santa rita br 163 km 740 sorriso mt", ("BR 163", "", "km 740, Fazenda Santa Rita", "")),
        ("rodovia mg 230 km 88 mais 5km a esquerda", ("Rodovia MG 230", "", "km 88, mais 5km a esquerda", "")),
        ("Travessão Alfredo Chaves s/n, interior", ("Travessão Alfredo Chaves", "s/n", "interior", "")),
        ("é sítio. Sítio Bela Vista bairro Água Limpa", ("Sítio Bela Vista", "", "", "Água Limpa")),
        ("estrada do meio, 1500m depois da ponte", ("Estrada do Meio", "", "1500m depois da ponte", "")),
        ("linha 4 lote 20, zona rural e planto café", ("Linha 4", "", "lote 20, zona rural", "")),
    ],
)  # fmt: skip
def test_no_piece_of_a_rural_address_is_lost_and_it_needs_no_number(text, parts):
    address = reading(text, **COMPLETE).address
    assert (address.street, address.number, address.complement, address.district) == parts
    assert not address.lacks_number


@pytest.mark.parametrize(
    ("messages", "hectares"),
    [
        (["sou produtor, área de 20 alqueires"], None),
        (["sou produtor, 50 ha", "na verdade são trinta tarefas"], None),
        (["tenho 15 alqueires paulistas"], "36,3"),
        (["tenho 2 alqueires e meio", "é o mineiro"], "12,1"),
        (["sou produtor, 25.000 m2"], "2,5"),
        (["tenho 20 alqueires", "dá uns 50 hectares"], "50"),
    ],
)
def test_an_area_becomes_hectares_only_when_its_unit_has_one_size(messages, hectares):
    draft = after(*messages)
    assert (draft.extras.get("hectares"), draft.area is None) == (hectares, hectares is not None)
