"""The reader, and the checks on what it read."""

import random

import pytest

from balcao.brazil.addresses import split_address
from balcao.brazil.documents import valid_document
from balcao.brazil.states import state_code, state_of_cep, valid_cep
from balcao.business import read_business
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.customer import CHECK_ORDER, Customer
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import read
from benchmarks.registration import score, written_batch
from benchmarks.registration_pastes import pastes
from tests.support.demo import ROOT

SETTINGS = read_business(ROOT / "business.yml").registration
EITHER = "11987654374"  # a valid CPF and a possible mobile


def reading(text, **known):
    return read(text, Draft(phone="5531977770000", **known), SETTINGS)


def test_generated_pastes_are_read_right():
    tally = score(pastes(seed=6, count=300))
    assert tally["right"] / tally.total() >= 0.98
    assert tally["misread"] == 0


def test_the_written_batch_is_read_right():
    assert score(written_batch()).keys() == {"right"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("moro no Pará", {"state": "PA"}),
        ("manda para mim", {}),
        ("Nina Torres, n@caixademo.com.br", {"name": "Nina Torres", "email": "n@caixademo.com.br"}),
        ("Caio Natal, c@caixademo.com.br", {"name": "Caio Natal", "email": "c@caixademo.com.br"}),
        ("marabá para", {"city": "Marabá", "state": "PA"}),
        ("se der eu to aqui", {}),
        ("estado civil: casada", {}),
        ("joao santos sp", {"name": "Joao Santos", "state": "SP"}),
        ("Maria do Socorro", {"name": "Maria do Socorro"}),
        ("Enderson Silva", {"name": "Enderson Silva"}),
        ("Cidadezinha", {}),
        ("RS", {"state": "RS"}),
        ("Curitba/PR", {"city": "Curitba", "state": "PR"}),
        (f"cpf {EITHER}", {"document": EITHER}),
        (f"cel {EITHER}", {"phone": f"55{EITHER}"}),
        (f"{EITHER} 52998224725", {"phone": f"55{EITHER}", "document": "52998224725"}),
        ("55 99123-4567", {"phone": "5555991234567"}),
    ],
)
def test_words_and_numbers_with_two_meanings(text, values):
    assert reading(text).values == values


def test_what_is_unsure_is_asked_about():
    assert reading(EITHER).doubt.fields == ["document", "phone"]
    assert reading("Vitória").doubt.fields == ["name", "city"]
    assert reading("kelvyn zorzi").doubt.fields == ["name"]
    assert reading("a@caixademo.com.br b@caixademo.com.br").several == {"email"}


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("nome: Jo", "name"), ("ana@gmail.con", "email"), ("email ana.gmail.com", "email"), ("cep 8001", "cep"),
        ("111.111.111-11", "document"), ("00.000.000/0000-00", "document"), ("12.ABC.345/01DE-36", "document"),
        ("estado: Nárnia", "state"), ("tel 9999-8888", "phone"), ("cep: abc", "cep"),
        ("8001-000", "cep"), ("meu email é rui(arroba)x", "email"), ("email: jo arroba", "email"),
    ],
)  # fmt: skip
def test_a_bad_value_is_named_and_not_stored(text, field):
    assert (reading(text).invalid, reading(text).values) == ({field}, {})


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("Rua 7 de Abril, 20, ap 3 - Centro", ("Rua 7 de Abril", "20", "ap 3", "Centro")),
        ("Rua da Torre 10", ("Rua da Torre", "10", "", "")),
        ("Rua 10, nº 25", ("Rua 10", "25", "", "")),
        ("Av. Brasil 10[fundos]", ("Av. Brasil", "10", "fundos", "")),
        ("SQN 210 bloco C apto 304", ("SQN 210", "", "bloco C apto 304", "")),
    ],
)
def test_an_address_is_cut_into_parts(written, parts):
    address = split_address(written)
    assert (address.street, address.number, address.complement, address.district) == parts


COMPLETE = {
    "name": "Lia Souza", "email": "lia@caixademo.com.br", "document": "52998224725", "cep": "80010000",
    "address": {"street": "Rua A", "number": "1"}, "city": "Curitiba", "state": "PR",
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Rod. SP 340, km 127,5", ("Rod. SP 340", "", "km 127,5", "")),
        ("Rodovia SC 401, 5500", ("Rodovia SC 401", "5500", "", "")),
        ("Estrada RS 020 km 5", ("Estrada RS 020", "", "km 5", "")),
        ("br-116 km 23", ("BR-116", "", "km 23", "")),
        ("Sítio Boa Vista, Estrada do Pinhal km 3", ("Estrada do Pinhal", "", "km 3, Sítio Boa Vista", "")),
        ("Rua Tupi 10, Chácara Santo Antônio", ("Rua Tupi", "10", "", "Chácara Santo Antônio")),
        ("Rua Tupi 10, perto do mercado", ("Rua Tupi", "10", "perto do mercado", "")),
        ("Rua 12 qd 4 lt 9", ("Rua 12", "", "qd 4 lt 9", "")),
        ("qnl 10 bloco a casa 3 taguatinga df", ("QNL 10", "", "bloco a casa 3", "Taguatinga")),
        ("2ª Travessa São João, 14/302", ("2ª Travessa São João", "14", "302", "")),
        ("o apartamento é 32", ("Rua A", "1", "apartamento 32", "")),
        ("é Rua Bahia 5 e não rua A", ("Rua Bahia", "5", "", "")),
    ],
)
def test_roads_farms_blocks_and_corrections_of_an_address(text, parts):
    address = reading(text, **COMPLETE).address
    assert (address.street, address.number, address.complement, address.district) == parts
    assert not address.lacks_number


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("meu sobrenome é Souza Filho", "Lia Souza Filho"),
        ("o sobrenome é Sousa", "Lia Sousa"),
        ("troca o nome pra Sol Nascente Ltda", "Sol Nascente Ltda"),
        ("eu trabalho na Sol Ltda", None),
        ("Nome: Casa do Pão, Café e Cia Ltda", "Casa do Pão, Café e Cia Ltda"),
    ],
)
def test_corrections_of_a_name(text, name):
    assert reading(text, **COMPLETE).values.get("name") == name


def test_the_document_says_whether_the_person_or_the_company_is_meant():
    both = "João Dias, Dias Transportes Ltda, "
    assert reading(both + "529.982.247-25").values["name"] == "João Dias"
    assert reading(both + "11.222.333/0001-81").values["name"] == "Dias Transportes Ltda"


def test_a_farm_or_a_trade_name_may_be_the_name():
    found = reading("Fazenda Santa Rita, 11222333000181, Rod BR 163 km 40")
    assert (found.values["name"], found.address.street) == ("Fazenda Santa Rita", "Rod BR 163")
    nameless = COMPLETE | {"name": None}
    assert reading("Fazenda Santa Rita", **nameless).values == {"name": "Fazenda Santa Rita"}
    assert reading("Studio 54 Cabeleireiros", **nameless).doubt.value == "Studio 54 Cabeleireiros"


def test_what_the_rest_settles_is_not_asked():
    assert reading(EITHER, email="lia@caixademo.com.br").values == {"document": EITHER}
    assert Draft(city="Londrina", cep="86010000").full_state == "PR"
    assert Draft(city="Londrina", cep="01001000").full_state is None
    assert reading("Curitba", **COMPLETE | {"city": None}).values == {"city": "Curitba"}


def test_a_new_flat_keeps_its_block():
    known = COMPLETE | {"address": {"street": "Rua A", "number": "1", "complement": "bloco B ap 3"}}
    assert reading("é ap 32", **known).address.complement == "bloco B ap 32"


def test_an_amount_in_another_unit_is_not_taken_for_another_extra():
    asked = {"asked_extras": ["hectares", "problema_observado"], "extras": {"producao_principal": "café"}}
    assert reading("são 40 alqueires", segment="agro", **asked, **COMPLETE).extras == {}


def test_a_new_segment_needs_no_code():
    extra = {"leitos": {"label": "Leitos", "kind": "number"}, "tipo": {"label": "Estilo", "examples": ["hostel"]}}
    settings = RegistrationSettings(segments={"hotel": {"label": "Hotel", "words": ["hoteleira"], "extra": extra}})
    found = read("sou hoteleira, tenho um hostel com quarenta e dois leitos", Draft(), settings)
    assert (found.segment, found.extras) == ("hotel", {"leitos": "42", "tipo": "hostel"})


@pytest.mark.parametrize("text", ["Rua do Agricultor 5", "nutri@caixademo.com.br"])
def test_a_street_or_an_email_picks_no_segment(text):
    assert reading(text).segment is None


def test_brazilian_data_rules():
    assert [valid_document(each) for each in ("12.abc.345/01de-35", "012.345.678-90", "١٢٣٤٥٦٧٨٩٠٩")] == [
        "12ABC34501DE35", "01234567890", None
    ]  # fmt: skip
    assert [valid_cep(each) for each in ("01001-000", "00000000", "٨٠٠١٠٠٠٠")] == ["01001000", None, None]
    assert [state_of_cep(f"{each}000") for each in (69100, 69350, 69500, 72900, 73100)] == [
        "AM",
        "RR",
        "AM",
        "GO",
        "DF",
    ]
    assert [state_code(each) for each in ("Pará", "mato grosso do sul", "sp", "XX")] == ["PA", "MS", "SP", None]


def test_only_the_first_problem_is_reported_and_in_order():
    good = {
        "name": "Ana", "email": "ana@caixademo.com.br", "document": "52998224725", "cep": "80010000", "state": "PR",
        "phone": "5541977770001", "address": {"street": "Rua A"}, "city": "Curitiba", "description": "Cadastro.",
    }  # fmt: skip
    values = dict.fromkeys(good, " ") | {"name": " Jo ", "address": {}}
    for field in CHECK_ORDER:
        assert Customer(**values).first_problem() == field
        values[field] = good[field]
    assert Customer(**values).first_problem() is None
    assert list(CHECK_ORDER) == list(good)


def test_a_jumble_of_labels_and_marks_never_yields_a_value_that_was_not_typed():
    chance, pieces = (
        random.Random(3),
        [
            "rua",
            "nome:",
            "cpf",
            "cep",
            "@",
            "1",
            "9-",
            ",",
            "\n",
            "?",
            "bairro",
            "e",
            "de",
            "sp",
            "ana",
            "ha",
            "problema",
            "(",
            "ß",
            "İ",
            "º",
        ],
    )
    for size in [*range(40), 600]:
        found = reading(" ".join(chance.choices(pieces, k=size)), segment="agro")
        assert not found.values.keys() & {"email", "document"}
