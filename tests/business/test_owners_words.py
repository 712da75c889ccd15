"""`wording` in business.yml."""

import pytest
import yaml

from balcao.brazil.nouns import Noun
from balcao.business import BusinessFile, read_business
from balcao.cli.main import main
from balcao.errors import ConfigurationError
from balcao.wording import Wording
from tests.support.demo import ROOT

DOMAIN = Wording.load(ROOT / "domain.yml")


@pytest.fixture
def worded(tmp_path):
    def write(*lines):
        file = tmp_path / "business.yml"
        heading = ["business: {name: Vale, assistant: Clara}", "skills: {knowledge: true}", "wording:"]
        file.write_text("\n".join([*heading, *(f"  {line}" for line in lines)]))
        return file

    return write


@pytest.mark.parametrize(
    ("room", "sentence", "expected"),
    [
        ("quarto", "A sua suíte fica {separada|separado}.", "O seu quarto fica separado."),
        ("cabana", "A sua suíte fica {separada|separado}.", "A sua cabana fica separada."),
        ("Chalé", "Suíte: uma das duas suítes", "Chalé: um dos dois chalés"),
        ("acomodação", "Qual destas suítes?", "Qual destas acomodações?"),
        ("casa de campo", "Nas suítes", "Nas casas de campo"),
        ("a tiny house", "Essa suíte", "Essa tiny house"),
        ("quarto", "Mudo pra suíte {suite} ou pra outra suíte?", "Mudo pro quarto {suite} ou pra outro quarto?"),
        ("quarto", "A reserva da {suite} está confirmada", "A reserva do {suite} está confirmada"),
    ],
)
def test_the_word_for_a_room_keeps_gender_and_number(room, sentence, expected):
    assert Noun.read(room).in_place_of(Noun.read("suíte"), sentence, "{suite}") == expected


def test_no_sentence_keeps_the_old_word(worded):
    say = DOMAIN.of(BusinessFile(worded("room: quarto")))
    said = " ".join(text for response in say.for_customers().values() for text in say.variants(response))
    assert "suíte" not in said.lower()
    assert "|" not in said


def test_a_sentence_is_the_owners_as_soon_as_the_file_is_saved(worded):
    say = DOMAIN.of(BusinessFile(worded("greeting: Bom dia!")))
    assert say("greet") == say("greet_who_gave_a_name") == "Bom dia!"
    worded('own_code: ["{assistant} anotou: {id}"]')
    assert (say("own_code", id="A1"), "Vale" in say("greet")) == ("Clara anotou: A1", True)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (
            'greeting: "Oi, {nome}"',
            'wording.greeting: "{nome}" não existe nessa frase. Escreva {assistant}, {business} ou',
        ),
        ('own_code: "Código {id"', 'wording.own_code: "{" não existe nessa frase. Escreva {id}, '),
        ("greting: Oi", "wording.greting: essa frase não existe. Escreva greeting"),
        ("pix_description: Oi", "wording.pix_description: essa frase não existe"),
        ("suite_summary: Posso reservar?", "wording.suite_summary: a frase não serve sem {quote}"),
    ],
)
def test_a_wrong_name_or_placeholder_is_named(worded, line, told):
    (mistake,) = DOMAIN.mistakes_in(read_business(worded(line)))
    assert mistake.startswith(told)


@pytest.mark.parametrize(
    ("line", "told"), [("greeting: {assistant}", '"greeting" não é'), ("room: 12", "wording.room")]
)
def test_what_is_not_a_sentence_is_named(worded, line, told):
    with pytest.raises(ConfigurationError, match=told):
        read_business(worded(line))


def test_what_the_command_lists_can_be_pasted_into_the_file(worded, monkeypatch, capsys):
    monkeypatch.setenv("BALCAO_BUSINESS", str(worded("room: quarto")))
    assert main(["wording"]) == 0
    listed = capsys.readouterr().out
    assert yaml.safe_load(listed)["wording"]["menu_suite_form"] == "Reservar um quarto"
    assert DOMAIN.mistakes_in(read_business(worded(*listed.splitlines()[2:]))) == []
