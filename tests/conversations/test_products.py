"""Products inside conversations."""

import pytest

SHOES = "https://loja.marealta.example/produtos/tenis-trilha-preto-x7/"


def test_a_product_and_its_follow_ups(customer):
    customer.say("vcs tem teniz pretos").has("R$ 249,90", "8 em estoque", "39, 40, 41 e 42", SHOES).lacks("299")
    customer.say("e no 42?").has("Temos sim", "3 em estoque")
    customer.say("45").has("Não temos a opção 45")
    customer.say("quanto custa?").has("R$ 249,90").lacks("Stilo")
    customer.say("amanhã às 21").has("1. Stilo")


def test_a_list_is_picked_from_by_place_or_by_word(customer):
    customer.say("tem sapatilha?").has("1. *Sapatilha Náutica", "2. *Sapatilha de Neoprene")
    customer.say("a segunda").has("R$ 74,50").lacks("Náutica")
    customer.say("tem 43?").has("43 está esgotada")
    customer.say("1").has("Náutica").lacks("Neoprene")
    customer.say("e a de neoprene?").has("R$ 74,50")


def test_offers_are_shown_unless_a_suite_is_being_priced(customer):
    customer.say("tem alguma promoção?").has("R$ 249,90").lacks("atendente")
    customer.say("quanto é o pernoite na stilo?", "tem alguma promoção?").has("atendente").lacks("Tênis")


@pytest.mark.parametrize(
    "text", ["tem bota de trilha?", "procuro um bastão pra fazer trilha", "vendem binóculo pro passeio?"]
)
def test_goods_for_an_outing_are_looked_for_in_the_store(customer, text):
    customer.send(text).lacks("qual guia", "Qual destes passeios")


def test_a_thing_for_an_outing_opens_no_booking(customer):
    customer.say("vendem protetor solar pro passeio?").has("Não encontrei")
    customer.say("queria uma mochila pra levar no passeio de escuna").has("*Mochila").lacks("almoço")


def test_looking_around(customer):
    customer.say("o que vocês vendem?").has("Tênis", "Camiseta", "Mochila", "ver mais")
    customer.say("tem mais opções?").has("Sapatilha").lacks("Tênis", "Caiaque")
    customer.say("tem algo em promoção?").has("Tênis").lacks("Camiseta")


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("preciso de um calçado pra fazer trilha", "Tênis"),
        ("meu filho precisa de uma mochila pra escola, vcs tem?", "Mochila"),
    ],
)
def test_a_product_inside_a_sentence(customer, wish, name):
    customer.say(wish).has(f"*{name}").lacks("2. ")


def test_of_two_wishes_the_one_not_met_is_told(customer):
    customer.say("quero comprar um tênis e uma bicicleta").has("R$ 249,90", "Não encontrei “bicicleta”")


def test_two_things_and_a_question(customer):
    customer.say("tem bandana verde e camiseta? aceita pix?").has("R$ 29,90", "R$ 89,90", "6 vezes").lacks("34,90")


@pytest.mark.parametrize("wish", ["vendem cerveja?", "procuro um skate", "vcs vendem ração pra cachorro?"])
def test_a_wish_with_no_match_is_told_so(customer, wish):
    customer.say(wish).has("Não encontrei").lacks("R$")


@pytest.mark.parametrize(
    "question", ["tem caiaque?", "tem quadra de tênis?", "a mochila tem cadeado?", "tem como lavar o tênis aí?"]
)
def test_what_neither_knows_goes_to_a_person(customer, question):
    customer.is_handed_off(question, "low_confidence").lacks("R$")


def test_articles_keep_their_questions(demo, customer):
    customer.say("tem mochila?", "tem estacionamento?").has("gratuito").lacks("Mochila")
    customer.say("qual o frete da mochila?").has("R$ 199,00").lacks("estoque")
    demo.fault("down", "nuvemshop")
    customer.say("aceita cachorro?").has("10 kg")


def test_in_the_middle_of_a_booking(demo, customer):
    customer.say("quero a stilo sexta", "quanto é a bandana?").has("R$ 29,90", "horas|horário")
    customer.say("às 21h, vcs tem chapeu?").has("esgotado", "período")
    customer.say("2 horas", "tem camiseta?").has("R$ 89,90").is_summary("21:00", "R$ 60,00")
    assert customer.say("sim").code
    assert demo.charged() == ["60.00"]


def test_a_day_beside_a_product_opens_no_booking(customer):
    customer.say("quero uma mochila pra amanhã, vcs entregam?").has("R$ 189,00", "3 a 8 dias").lacks("suíte")


def test_an_outage_shows_no_old_price_and_denies_nothing(demo, customer, other_customer):
    customer.say("tem mochila?")
    demo.fault("down", "nuvemshop")
    customer.is_handed_off("e a camiseta?", "api_failure", "nuvemshop", "Mochila").lacks("R$")
    other_customer.is_handed_off("vendem skate?", "api_failure").lacks("Não encontrei")


def test_a_business_with_only_a_store(demo, customer):
    demo.configure(skills={"store": True, "knowledge": False})
    customer.say("oi").has("1. Ver produtos", "2. Acompanhar pedido").lacks("suíte")
    customer.say("1", "2").has("Camiseta").lacks("Mochila")
    customer.say("reiniciar", "quanto custa?").has("qual produto")
    customer.say("a luminária").has("sob consulta")
    customer.say("quanto custa a ração?").has("Não encontrei")


def test_the_skill_says_nothing_when_it_is_off(demo, customer, other_customer):
    demo.configure(skills={"suites": True})
    customer.is_handed_off("vcs vendem mochila?", "low_confidence").lacks("R$")
    other_customer.is_handed_off("pedido 1042, ana@caixademo.com.br", "low_confidence")
    assert demo.calls("GET", "/orders") == []


def test_a_product_question_beside_a_booking_s_values_is_not_passed_over(customer):
    customer.say("quero a stilo", "amanhã às 21h, vcs tem mochila?").has("Impermeável", "21:00", "período")
    customer.is_handed_off("tem protetor solar?", "low_confidence").has("equipe", "período")


def test_paying_for_an_order_is_not_taken_for_a_suite(customer):
    customer.say("pedido 1044 caio@caixademo.com.br", "como pago?").has("equipe").lacks("reserva")
