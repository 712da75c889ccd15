import pytest

from balcao.language.names import find_names

NAMES = {name: name for name in ("Stilo", "Alexa", "Hidromassagem", "Chalé", "Luxo", "Super Luxo", "Suíte 12")}


def found(text):
    return [each.name for each in find_names(text, NAMES | {"hidro": "Hidromassagem"})]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("Stilo", ["STILO", "estilo", "stylo", "stillo", "stlio", "stilu", "stil"]),
        ("Alexa", ["alexia", "aleksa", "alexs", "alxa"]),
        ("Hidromassagem", ["idromasagem", "hidro massagem", "hidromassajen", "hidromass", "idro"]),
        ("Chalé", ["chale", "xalé", "chalés", "chalet", "chalezinho"]),
        ("Super Luxo", ["super luxo", "superluxo", "super lucho"]),
        ("Suíte 12", ["suite 12"]),
    ],
)
def test_spellings(name, spellings):
    assert [found(f"quero a {spelling} hoje") for spelling in spellings] == [[name]] * len(spellings)


def test_other_words_are_not_names():
    assert found("deixa a chave no vidro, que lixo, dia 12, me chame, vale") == []


BRANCHES = {name: name for name in ("Stilo Centro", "Stilo Samambaia", "Luxo Centro", "Vista do Mar", "Luxo 2")}


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("a stilo de samambaia", ["Stilo Samambaia"]),
        ("estilo da unidade samabaia", ["Stilo Samambaia"]),
        ("samambaia, a stilo", ["Stilo Samambaia"]),
        ("stilocentro", ["Stilo Centro"]),
        ("vista mar", ["Vista do Mar"]),
        ("nao, SAMAMBAIA", ["Stilo Samambaia"]),
        ("a stilo", ["Stilo Centro", "Stilo Samambaia"]),
        ("a do centro", ["Stilo Centro", "Luxo Centro"]),
    ],
)
def test_every_word_of_a_name_counts(text, fits):
    assert [list(each.fits) for each in find_names(text, BRANCHES, with_parts=True)] == [fits]


def test_an_alias_gives_way_to_a_longer_name():
    (found,) = find_names("a stilo de samambaia", BRANCHES | {"stilo": "Stilo Centro"})
    assert found.name == "Stilo Samambaia"
