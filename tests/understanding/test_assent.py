import pytest

from balcao.language.statement import Entity, Statement
from balcao.understanding.assent import assent, without_looking_ahead


@pytest.mark.parametrize(
    "text",
    [
        "sim",
        "SIIIM!!",
        "ss",
        "fexado",
        "pode sim pfv",
        "isso mesmo",
        "tá certo, pode gerar o pix",
        "com certeza",
        "sim, sem problemas",
    ],
)
def test_firm_whatever_the_classifier_thought(text):
    assert assent(Statement(text), 0.0) == "firm"


@pytest.mark.parametrize("text", ["ok", "blz", "tá bom", "certinho"])
def test_mild(text):
    assert assent(Statement(text), 0.8) == "mild"


@pytest.mark.parametrize(
    "text",
    [
        "sim?", "sim, mas depois", "sim se tiver vaga", "acho que sim", "não confirmo", "naaao pode", "pode cancelar",
        "sim, no cartão", "sim, com café", "sim, pago na chegada", "quero outra", "vamos ver", "/affirm",
        "obrigado", "", "sim, mas antes me diz uma coisa", "ok, vou pensar", "confirmo amanhã cedo com a minha esposa",
    ],
)  # fmt: skip
def test_not_a_yes_even_if_the_classifier_thought_so(text):
    assert assent(Statement(text), 0.0 if text in ("obrigado", "") else 0.9) is None


@pytest.mark.parametrize(
    "text",
    [
        "isso é muito pra mim", "isso é muito", "quero pagar lá", "pode ser que eu pague lá", "vamos pagar lá",
        "isso é caro", "quero ir lá", "isso é de mim", "quero pagar pessoalmente", "sim, tá caro",
        "sim, acerto lá", "quero o de sempre", "pode ser muito pra mim", "isso é roubo",
        "quero ir embora", "tudo isso", "isso tudo!",
        "pode esquecer", "claro que é muito", "vou lá pagar",
    ],
)  # fmt: skip
@pytest.mark.parametrize("chance", [0.9, 0.0])
def test_words_of_assent_in_another_sense_are_no_yes(text, chance):
    assert assent(Statement(text), chance) is None


def test_a_day_beside_a_yes_is_the_forms_to_judge_unless_it_is_when_they_would_pay():
    def with_a_day(text):
        return assent(Statement(text, (Entity("day", text.index("amanhã"), len(text), "2027-03-11"),)), 0.9)

    assert [with_a_day("sim, pra amanhã"), with_a_day("quero pagar amanhã")] == ["firm", None]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Confirmo. Aguardo o código.", "Confirmo. ."),
        ("sim, fico no aguardo 😊", "sim, 😊"),
        ("ok, estou esperando o link de pagamento", "ok,"),
        ("tudo certo, vou pagar agora", "tudo certo,"),
        ("sim, no pix mesmo", "sim,"),
        ("pode mandar q eu pago já", "pode mandar"),
        ("sim, aguardo o pix. tem garagem?", "sim, . tem garagem?"),
    ],
)
def test_what_looks_ahead_from_a_yes_is_left_out(text, left):
    assert " ".join(without_looking_ahead(text).split()) == left


@pytest.mark.parametrize(
    "text",
    [
        "aguardo", "vou pagar agora", "ok, aguardo", "sim, aguarde", "sim, vou pagar", "sim, vou pagar amanhã",
        "sim, já pago na chegada", "sim, pago agora?", "sim, pago agora no cartão", "sim, aguardo um atendente",
        "sim, aguardando resposta da minha esposa", "confirmo, aguardo o desconto", "não, aguardo o pix",
        "sim, não vou pagar agora", "acho que sim, fico no aguardo", "sim, às 22h, aguardo o pix",
    ],
)  # fmt: skip
def test_any_other_wait_or_payment_stays_to_be_read(text):
    assert without_looking_ahead(text) == text
