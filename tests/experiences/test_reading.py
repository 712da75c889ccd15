"""What a message means to the form."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.language.statement import Statement
from balcao.sandbox.ifriend import World
from balcao.services.ifriend import replies
from balcao.services.ifriend.assumed import Assumed
from balcao.skills.experiences.draft import Draft, Tour, Traveller
from balcao.skills.experiences.reading import Scene, read
from balcao.skills.experiences.search import Index
from tests.support.demo import WEDNESDAY

WORLD = World()
INDEX = Index([replies.listing(each, Assumed()) for each in WORLD.experiences.values()])
TRAIL = Tour(
    experience=replies.experience(WORLD.experiences[900], Assumed()),
    guides=[replies.guide(WORLD.guides[each], Assumed()) for each in (24, 25, 26)],
    fetched_at=WEDNESDAY,
)
RUI = Traveller(name="Rui Barros", document="15736819384", birthday=date(1988, 6, 5), gender="m")
LIA = Traveller(name="Lia Prado", document="94580730224", birthday=date(1990, 4, 2), gender="f")


def reading(text, asked=None, tour=TRAIL, **values):
    draft = Draft(experience=tour and tour.experience.id, **values)
    return read(draft, Statement(text), Scene(WEDNESDAY, INDEX, tour, asked))


@pytest.mark.parametrize(
    ("text", "sought", "days"),
    [
        ("museu do amanha", 310, []),
        ("o Museu do Amanhã, amanhã", 310, [date(2027, 3, 11)]),
        ("o museu amanhã", 310, [date(2027, 3, 11)]),
        ("a trlha da preda bonita", 900, []),
        ("santa tereza dia 12", 174, [date(2027, 3, 12)]),
        ("passeio nº 12 dia 13", 12, [date(2027, 3, 13)]),
        ("reservar 1929", 1929, []),
        ("passeio 20/03", None, [date(2027, 3, 20)]),
        ("no rio de janeiro", None, []),
        ("a trilha da pedra azul", None, []),
        ("escuna em Angra", None, []),
        ("trilha em Paraty", None, []),
    ],
)
def test_the_experience_and_the_day_are_told_apart(text, sought, days):
    result = reading(text, tour=None)
    assert (result.sought, result.draft.days) == (sought, days)


@pytest.mark.parametrize(
    ("text", "guide", "variation"),
    [
        ("com o joao e com trasnporte", 24, 13),
        ("não quero a Ana, quero o Pedro", 26, None),
        ("sem transporte", None, 14),
        ("a que fala espanhol", 25, None),
        ("pode ser a Ana?", 25, None),
    ],
)
def test_an_option_by_its_name(text, guide, variation):
    draft = reading(text, "variation").draft
    assert (draft.guide, draft.variation) == (guide, variation)


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("dois adultos e uma criança de 7 anos", (None, None), (3, 1)),
        ("eu e mais um adulto", (None, None), (2, 0)),
        ("eu + 2 adultos e 1 criança", (None, None), (4, 1)),
        ("dia 20 2 adultos", (None, None), (2, 0)),
        ("vou sozinha", (2, 0), (1, 0)),
        ("eu, minha esposa e 2 filhos", (None, None), (4, 2)),
        ("eu, meu marido e nosso filho de 7 anos", (None, None), (3, 1)),
        ("eu e mais 3", (None, None), (4, None)),
        ("4 pessoas, 1 é criança", (None, None), (4, 1)),
        ("um casal", (None, None), (2, 0)),
        ("somos 5", (None, None), (5, None)),
        ("vai mais uma criança", (2, 0), (3, 1)),
        ("não são 2 adultos, são 3", (3, 1), (4, 1)),
        ("muda pra 14h", (2, 0), (2, 0)),
        ("pra 20/03", (2, 0), (2, 0)),
        ("2 pessoas, 3 crianças", (None, None), (None, None)),
    ],
)
def test_the_party(text, before, after):
    draft = reading(text, party=before[0], children=before[1]).draft
    assert (draft.party, draft.children) == after


@pytest.mark.parametrize(
    "text",
    [
        "rui barros 15736819384 5/6/88 m",
        "RUI BARROS 157 368 193 84 05061988 MASCULINO",
        "Nome: Rui Barros\nSexo: M\nNascimento: 05-06-1988\nCPF: 157.368.193-84",
        "meu marido é o Rui Barros, nasceu em 5 de junho de 1988, cpf 157368193-84, homem",
        "Rui Barros, 157.368.193-84, 38 anos, 05/06/1988, masculino",
        "157.368.193-84, 1988-06-05, masc, Rui Barros",
        "Rui Barros, tel (21) 98888-1001, CPF 15736819384, 05.06.1988, masculino",
    ],
)
def test_a_traveller_however_written_is_no_day_or_hour(text):
    draft = reading(text, "travellers", party=1).draft
    assert (draft.travellers, draft.days, draft.times, draft.party) == ([RUI], [], [], 1)


@pytest.mark.parametrize(
    "name", ["Ana Nascimento", "Pedro Dias Filho", "Marco Costa e Silva", "Teresa Pedra", "João D'Ávila Natal"]
)
def test_a_travellers_name_changes_nothing_else(name):
    result = reading(f"{name}, 157.368.193-84, 05/06/1988, masculino", "travellers", guide=24, party=1)
    assert (result.draft.travellers[0].name, result.draft.guide, result.seeks) == (name, 24, False)


@pytest.mark.parametrize("joint", ["\n", "; ", " e ", " "])
def test_several_travellers_in_a_message(joint):
    people = ["Rui Barros 15736819384 05/06/1988 masculino", "Lia Prado 94580730224 02/04/1990 feminino"]
    assert reading(joint.join(people), "travellers", party=2).draft.travellers == [RUI, LIA]


@pytest.mark.parametrize(
    ("text", "problem", "missing"),
    [
        ("Rui Barros 15736819385 05/06/1988 m", "document", "document"),
        ("Rui Barros 111.111.111-11 05/06/1988 m", "document", "document"),
        ("Rui Barros 94580730224 05/06/1988 m", "document_repeated", "document"),
        ("Rui Barros 15736819384 31/02/1988 m", "birthday", "birthday"),
        ("Rui Barros 15736819384 05/06/2088 m", "birthday", "birthday"),
    ],
)
def test_a_bad_fact_is_named_and_the_rest_is_kept(text, problem, missing):
    result = reading(text, "travellers", party=2, travellers=[LIA])
    assert ([each.kind for each in result.problems], result.draft.travellers[1].missing) == ([problem], [missing])


def test_a_correction_reaches_the_traveller_it_names_and_is_never_guessed():
    party = {"party": 2, "travellers": [RUI, LIA]}
    corrected = reading("o cpf da Lia é 036.426.212-52", "summary", **party).draft.travellers
    assert corrected == [RUI, LIA.copy(update={"document": "03642621252"})]
    assert reading("o cpf certo é 036.426.212-52", "summary", **party).draft.travellers == [RUI, LIA]


@pytest.mark.parametrize("text", ["[cartão removido] 12/04 cvv 123 RUI BARROS", "Falar Atendente"])
def test_nothing_is_stored_from_these(text):
    assert reading(text, "travellers").draft == Draft(experience=900)


@pytest.mark.parametrize(
    ("text", "phone"), [("21 98888-1001", "+5521988881001"), ("+351 912 345 678", "+351912345678")]
)
def test_a_phone_when_the_channel_has_none(text, phone):
    assert reading(text, "phone").draft.phone == phone


PIECES = "Ana Rui de e com sem 2 14h 0 pra mais adultos criança 05/06/1988 15736819384 m ? , \n a@b.co guia museu não ß"


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from(PIECES.split(" ")) | st.text(max_size=4), max_size=12).map(" ".join),
    st.sampled_from([None, "travellers", "party", "summary", "phone", "variation", "day"]),
)
def test_any_text_leaves_a_draft_that_can_be_stored(text, asked):
    draft = reading(text, asked, party=2, travellers=[LIA]).draft
    assert Draft.parse_raw(draft.json()) == draft
    assert draft.party is None or 0 <= (draft.children or 0) <= draft.party


OUTING_DAY = date(2027, 3, 25)
UNDATED = LIA.copy(update={"birthday": None})


@pytest.mark.parametrize(
    ("text", "born"),
    [
        ("nasci em 12 de maio de 92", date(1992, 5, 12)),
        ("12/05/92", date(1992, 5, 12)),
        ("12/mai/92", date(1992, 5, 12)),
        ("12 maio 92", date(1992, 5, 12)),
        ("12 do 5 de 92", date(1992, 5, 12)),
        ("120592", date(1992, 5, 12)),
        ("doze de maio de noventa e dois", date(1992, 5, 12)),
        ("vinte e um de abril de mil novecentos e oitenta e nove", date(1989, 4, 21)),
        ("primeiro de junho de dois mil e três", date(2003, 6, 1)),
        ("12 de maio", None),
        ("nasci dia 12/05", None),
        ("31 de fevereiro de 92", None),
    ],
)
def test_a_birth_date_never_moves_the_outing(text, born):
    result = reading(text, "travellers", day=OUTING_DAY, party=1, travellers=[UNDATED])
    assert (result.draft.day, result.draft.travellers) == (OUTING_DAY, [LIA.copy(update={"birthday": born})])
    assert [problem.kind for problem in result.problems] == ([] if born else ["birthday"])


@pytest.mark.parametrize("text", ["muda pra 20 de maio", "20 de maio 10:00", "o passeio é 20/05", "20 de maio de 27"])
def test_the_outing_can_be_moved_while_a_birth_date_is_awaited(text):
    draft = reading(text, "travellers", day=OUTING_DAY, party=1, travellers=[UNDATED]).draft
    assert (draft.days, draft.travellers) == ([date(2027, 5, 20)], [UNDATED])


@pytest.mark.parametrize(("text", "guide"), [("pode ser ela", 25), ("gostei dela", 25), ("ela não", None)])
def test_a_pronoun_is_the_guide_who_was_asked_about(text, guide):
    assert reading(text, "guide", guide_in_mind=25).draft.guide == guide


@pytest.mark.parametrize(
    ("text", "guide"), [("guia id 25", 25), ("id 26", 26), ("o de São Paulo", 24), ("a do rio", 25)]
)
def test_a_guide_by_id_or_city_is_not_another_experience(text, guide):
    result = reading(text, "guide")
    assert (result.draft.guide, result.seeks) == (guide, False)


@pytest.mark.parametrize("document", ["rg 123456789 ssp/sp", "RG 12.345.678-9 SSP", "documento 12.345.678-9"])
def test_an_rg_with_its_issuer_or_no_label(document):
    draft = reading(f"Lia Prado, {document}, 02/04/1990, feminino", "travellers", party=1).draft
    assert draft.travellers == [LIA.copy(update={"document": "123456789"})]


def test_a_city_by_its_nickname():
    assert {each.city for each in reading("passeios no rj", tour=None).found.listings} == {"Rio de Janeiro"}


@pytest.mark.parametrize("text", ["pera", "ah pera, melhor sem almoço", "que perda de tempo"])
def test_an_everyday_word_is_no_slip_for_a_title(text):
    assert INDEX.find(text).listings == ()


@pytest.mark.parametrize(
    "text",
    [
        "Lia Prado, portadora do CPF 945.807.302-24, nascida em 02/04/1990, sexo feminino",
        "Lia Prado, o cpf é 945.807.302-24 e o niver 02/04/1990, feminino",
    ],
)
def test_a_word_among_a_travellers_data_is_no_other_traveller(text):
    assert reading(text, "travellers", party=2).draft.travellers == [LIA]


@pytest.mark.parametrize(
    ("text", "party", "children"), [("nós dois e a pequena", 3, 1), ("nós 2 e 2 crianças", 4, 2), ("nós dois", 2, None)]
)
def test_whoever_comes_with_the_two_of_us_is_counted_besides(text, party, children):
    draft = reading(text, "party").draft
    assert (draft.party, draft.children) == (party, children)


def test_a_relatives_gender_is_not_asked_and_one_that_is_said_stands():
    text = "minha esposa Lia Prado 945.807.302-24 02/04/1990 e meu marido Rui Barros 157.368.193-84 05/06/1988"
    assert reading(text, "travellers", party=2).draft.travellers == [LIA, RUI]
    said = reading("minha filha Rui Barros 157.368.193-84 05/06/1988 masculino", "travellers", party=1)
    assert said.draft.travellers == [RUI]
