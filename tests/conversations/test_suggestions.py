"""A question that some articles may answer, and the owner's own questions."""

import pytest

from balcao.desk.articles import Shelf
from balcao.desk.proposals import proposals
from tests.support.demo import Customer

DOUBTFUL = "vocês têm cartão de pontos?"
PAYMENT = "Aceitamos Pix, cartão de crédito"


def waiting(demo, customer):
    cards = [card for card in demo.app().team_questions.cards() if card.conversation == customer.phone]
    return [wording for card in cards for wording in card.wordings]


@pytest.fixture
def offered(customer):
    customer.is_handed_off(DOUBTFUL, "low_confidence").has("1. Formas de pagamento").lacks(PAYMENT)
    return customer


@pytest.fixture
def faq(demo):
    file = demo.articles / "perguntas.csv"
    file.write_text(
        "Pergunta;Resposta\n"
        "Tem desconto para estudante?;Estudantes têm 10% de desconto.\n"
        "A Alexa tem sacada?;Tem sim, de frente para o mar.\n",
        "utf-8",
    )
    yield
    file.unlink()


@pytest.mark.parametrize("pick", ["1", "a primeira", "formas de pagamento"])
def test_a_pick_gives_the_answer_and_withdraws_the_question(demo, offered, pick):
    assert waiting(demo, offered) == [DOUBTFUL]
    offered.say(pick).has(PAYMENT, "Era isso")
    offered.say("era sim").has("Que bom")
    assert waiting(demo, offered) == []


@pytest.mark.parametrize("reply", ["não", "não ajudou em nada", "nao era bem isso"])
def test_a_pick_that_did_not_help_goes_back_to_the_team(demo, offered, reply):
    offered.say("1")
    offered.is_handed_off(reply, "low_confidence", DOUBTFUL)
    assert waiting(demo, offered) == [DOUBTFUL]


def test_without_a_pick_the_question_stays(demo, offered):
    offered.say("tem wifi?").has("Wi-Fi").lacks("Era isso")
    assert waiting(demo, offered) == [DOUBTFUL]


def test_in_a_form_they_are_only_named_and_its_question_stands(at_summary):
    at_summary.is_handed_off("tem café expresso?", "low_confidence").has("“Café da manhã”").is_summary()
    assert at_summary.say("sim").code


def test_the_wording_that_the_owner_accepts_is_answered_from_then_on(demo, offered):
    offered.say("1")
    app, shelf = demo.app(), Shelf(demo.articles)
    (proposal,) = proposals(app, shelf)
    shelf.teach(proposal.passage.reference, [proposal.wording])
    try:
        Customer(demo).say(DOUBTFUL).has(PAYMENT)
    finally:
        (demo.articles / "perguntas-de-exemplo.yml").unlink()


def test_the_owners_question_is_not_haggling(demo, customer, faq):
    customer.say("rola desconto pra estudante?").has("10%").lacks("atendente")
    Customer(demo).say("faz um desconto aí pra mim").has("atendente").lacks("10%")
    Customer(demo).is_handed_off("tem desconto pra estudante? quero falar com um atendente", "requested")


def test_one_suites_answer_is_not_anothers(demo, customer, faq):
    customer.say("a alexa tem sacada?").has("de frente para o mar")
    Customer(demo).send("a stilo tem sacada?").lacks("de frente", "Alexa tem")
    booking = Customer(demo)
    booking.say("quero a stilo")
    booking.send("tem sacada?").lacks("de frente")


@pytest.mark.parametrize("remark", ["o wifi de vocês é muito bom", "tomei o café da manhã bem cedo hoje"])
def test_a_statement_gets_no_article(customer, remark):
    customer.send(remark).lacks("senha", "7h")
