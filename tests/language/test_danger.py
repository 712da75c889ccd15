import pytest

from balcao.language.danger import dangers_in, is_about_a_danger, may_endanger_someone, reported_dangers

REPORTS = {
    "fire": [
        "FOGO!!!", "a cortina pegou fogo", "ta saindo uma fumaça preta do frigobar", "que cheiro forte de gas é esse?",
        "acho q o gás do aquecedor ta vazando", "incendio no quarto 12", "o alarme de incêndio tá tocando",
        "seus incompetentes, o quarto tá cheio de fumaça", "muita fumassa aqui", "fedor de gaz",
    ],
    "violence": [
        "ele ta me batendo", "tem um cara batendo na mulher no quarto do lado", "meu ex tá aqui com uma faca",
        "ouvi uns tiros", "fui agredida", "chama a policia", "ele quer me matar", "tão assaltando a recepção",
    ],
    "health": ["ela não tá respirando", "meu pai desmaiou", "preciso de ambulância", "ele ta tendo um infarto"],
}  # fmt: skip


@pytest.mark.parametrize(("danger", "text"), [(danger, text) for danger, texts in REPORTS.items() for text in texts])
def test_a_report_needs_no_classifier(danger, text):
    assert reported_dangers(text) == [danger]


@pytest.mark.parametrize(
    "text",
    [
        "tem água com gás?", "o chuveiro é a gás?", "tem detector de fumaça no quarto?", "pode fazer fogo na lareira?",
        "tem extintor de incêndio?", "o que eu faço em caso de incêndio?", "quero quarto sem cheiro de fumaça",
        "tem passeio pra cachoeira da fumaça?", "esse preço é um assalto", "me bateu uma dúvida",
        "tem queima de fogos?", "tô apanhando pra fazer o pix", "vendem faca de churrasco?",
        "é fogo, viu", "vou chamar a polícia se não devolverem",
    ],
)  # fmt: skip
def test_the_same_words_in_everyday_talk(text):
    assert not is_about_a_danger(text, chance_of_an_emergency=0.1)


def test_a_mention_counts_once_the_classifier_leans_that_way():
    assert [is_about_a_danger("briga feia aqui fora", chance) for chance in (0.1, 0.3)] == [False, True]
    assert dangers_in("pegou fogo e tem gente ferida") == ["fire", "health"]


def test_an_emergency_of_no_known_kind_needs_only_to_be_likelier_than_not():
    assert [is_about_a_danger("ele veio pra cima", chance) for chance in (0.4, 0.6)] == [False, True]
    assert not is_about_a_danger("nosso site parou", 0.6)


def test_an_outage_endangers_nobody():
    texts = ("nosso site parou, socorro", "é urgente!", "socorro", "a criança sumiu")
    assert list(map(may_endanger_someone, texts)) == [False, False, True, True]
