"""Buying in the chat, from the first wish to the link."""

from datetime import timedelta

import pytest

from balcao.skills.store.cart import Terms
from balcao.skills.store.skill import Store
from tests.support.demo import eventually

BUYER = "é só isso, Bia Rocha, bia@caixademo.com.br"
LINK = "https://loja.marealta.example/checkout/"


@pytest.fixture(autouse=True)
def with_the_catalogue(demo):
    eventually((demo.data / "store-words.json").exists)


@pytest.fixture
def at_checkout(customer):
    customer.say("me vê 2 camisetas G e uma mochila", BUYER).has("R$ 368,80", "frete", "Posso gerar o link")
    return customer


def drafts(demo):
    return [call for call in demo.calls("POST", "/draft_orders") if call["status"] == 201]


def test_the_draft_is_what_was_accepted(demo, at_checkout):
    assert demo.calls("POST", "/draft_orders") == []
    reply = at_checkout.say("pode mandar").has("R$ 368,80")
    [made] = drafts(demo)
    assert made["response"]["checkout_url"] in reply.text.splitlines()
    assert made["body"]["products"] == [{"variant_id": 502003, "quantity": 2}, {"variant_id": 503001, "quantity": 1}]
    assert (made["body"]["contact_name"], made["body"]["contact_lastname"]) == ("Bia", "Rocha")
    at_checkout.say("sim", "perdi o link").has(made["response"]["checkout_url"])
    assert len(drafts(demo)) == 1


@pytest.mark.parametrize("text", ["sim, mas tira a mochila", "sim se o frete for grátis", "acho que sim", "só isso"])
def test_less_than_a_clear_yes_makes_no_draft(demo, at_checkout, text):
    at_checkout.send(text).lacks(LINK)
    assert drafts(demo) == []


def test_changes_of_mind_and_questions_on_the_way(customer):
    customer.say("qero 2 camizeta e 1 bandana verde, aceita cartao?").has("6 vezes", "P, M, G e GG")
    customer.say("uma M e uma G").has("(M)", "(G)", "R$ 209,70")
    customer.say("tira a camiseta").has("Qual destes eu tiro")
    customer.say("2").has("Tirei Camiseta Proteção UV (G)", "R$ 119,80")
    customer.say("quanto é o tênis?").has("R$ 249,90", "Coloco no carrinho")
    customer.say("sim", "45").has("Não temos", "39, 40, 41 e 42")
    customer.say("41", "quanto deu?").has("R$ 369,70")
    customer.say("não quero mais nada").has("nome completo")
    customer.say("bia", "rocha", "bia@").has("incompleto")
    customer.say("bia@caixademo.com.br").has("Nome: Bia Rocha", "R$ 369,70")


def test_the_total_of_several_products_opens_no_cart_until_it_is_taken(customer):
    customer.say("qnt fica 3 camisetas e uma mochila?").has("R$ 269,70", "R$ 458,70").lacks("carrinho")
    customer.say("quero", "P").has("Seu carrinho", "R$ 458,70")


def test_what_is_sold_out_is_said_with_what_there_is(customer):
    customer.say("vou levar um chapéu de palha").has("esgotado", "Mochila")
    customer.say("pode ser").has("1x Mochila")


def test_a_budget_is_the_stores_in_whichever_clause(customer):
    customer.say("queria dar uma lembrancinha, tenho 40 reais").has("Bandana").lacks("Camiseta", "Stilo")
    customer.say("tem calçados até cem reais?").has("Neoprene").lacks("Tênis")


def test_a_wish_goes_on_from_the_product_before_it_and_no_email_gets_a_person(customer):
    customer.say("gostei da bandana, vou levar", "a mais barata").has("1x Bandana Tubular (Verde)")
    customer.say("pode fechar", "não tenho email").has("equipe")
    customer.is_handed_off("sim", "needs_person", "Bandana")


def test_haggling_is_no_quantity(customer):
    customer.say("vou levar a mochila", "faz por 150?").has("equipe").lacks("3x")


def test_a_lost_reply_still_gives_the_one_link(demo, at_checkout):
    demo.fault("lost_reply", "nuvemshop", method="POST")
    reply = at_checkout.say("sim")
    [made] = drafts(demo)
    reply.has(made["response"]["checkout_url"])


def test_a_store_that_takes_no_draft_goes_to_a_person_with_the_cart(demo, at_checkout):
    demo.fault("down", "nuvemshop", method="POST")
    at_checkout.is_handed_off("sim", "api_failure", "2x Camiseta Proteção UV (G)", "bia@caixademo.com.br").lacks(LINK)


@pytest.mark.parametrize("where", [{}, {"method": "POST"}])
def test_without_the_scope_the_products_link_is_sent(demo, customer, where):
    demo.fault("no_draft_scope", "nuvemshop", **where)
    reply = customer.say("quero 2 camisetas M", *[BUYER, "sim"] * bool(where))
    reply.has("loja online", "/produtos/camiseta-uv-2/").lacks(LINK, "carrinho")


def test_a_change_after_the_link_replaces_it_and_a_cancellation_withdraws_it(demo, at_checkout):
    at_checkout.say("sim", "ah esqueci, põe mais uma bandana verde").has("R$ 398,70", "Posso gerar")
    at_checkout.say("sim").has("Use só este link")
    at_checkout.say("cancela").has("não vale mais")
    deleted = [call["path"].rpartition("/")[2] for call in demo.calls("DELETE", "/draft_orders")]
    assert deleted == [str(each["response"]["id"]) for each in drafts(demo)]
    assert len(deleted) == 2


def test_a_draft_whose_process_died_gets_its_link_sent(demo, at_checkout):
    at_checkout.say("sim")
    checkouts = demo.app().skill(Store).checkouts
    [checkout] = checkouts.of(at_checkout.phone)
    checkouts.move(checkout, "sending")
    assert Terms.parse_obj(checkout.terms).total == checkout.total
    demo.clock.advance(timedelta(minutes=3))
    at_checkout.is_told().has(drafts(demo)[0]["response"]["checkout_url"])
    assert len(drafts(demo)) == 1


def test_the_cart_is_parked_for_an_order_and_resumed(at_checkout):
    at_checkout.say("cadê meu pedido 1042?", "sim", "ana@caixademo.com.br").has("AA123456785BR", "retomar")
    at_checkout.say("sim").has("R$ 368,80", "Posso gerar")


def test_the_buyer_is_told_what_is_kept_and_erased(demo, customer):
    customer.say("vou levar a mochila", "Zuleica Bastos, zuleica@caixademo.com.br", "sim")
    customer.say("quais dados vocês têm sobre mim?").has("Compra de R$ 189,00", "zuleica@caixademo.com.br")
    assert "Nuvemshop" in demo.command("privacy", "erase", "zuleica@caixademo.com.br")
    assert demo.app().skill(Store).checkouts.of(customer.phone) == []


def test_a_place_with_a_size_is_a_choice(customer):
    customer.say("o que vocês vendem na loja?", "a segunda, GG").has("1x Camiseta Proteção UV (GG)")
    customer.say("finalizar compra").has("nome completo")


def test_something_cheaper_than_what_was_shown(customer):
    customer.say("quanto custa a mochila?", "achei cara, tem algo mais em conta?").has("Bandana")


def test_an_offer_of_less_is_no_total(customer):
    customer.say("quanto custa a mochila?")
    customer.send("levando 2 faz por 300?").lacks("Total")


def test_asking_how_to_pay_an_order_looks_it_up(customer):
    customer.say("meu pedido ta pendente, como eu pago?").has("e-mail").lacks("cartão")


@pytest.mark.parametrize(
    "wish",
    [
        "quero fazer um pedido: 2 camisetas G e uma mochila",
        "Bom dia. Gostaria de fazer uma encomenda, uma mochila e duas camisetas G",
        "queria fazer um pedido de 2 camisetas G e 1 mochila",
    ],
)
def test_to_place_an_order_is_to_buy(customer, wish):
    customer.say(wish).has("Seu carrinho", "R$ 368,80").lacks("Não entendi", "equipe")


@pytest.mark.parametrize("wish", ["quero fazer um pedido", "oi, posso fazer uma encomenda?"])
def test_an_order_of_nothing_yet_is_shown_the_store(customer, wish):
    customer.say(wish).has("na loja").lacks("e-mail", "frete")
    customer.say("2 camisetas G").has("R$ 179,80")


def test_a_request_for_an_exchange_buys_nothing(customer):
    reply = customer.send("preciso fazer um pedido de troca da camiseta que veio rasgada").lacks("carrinho")
    assert reply.handoff["reason"] == "needs_person"


def test_to_place_my_order_closes_the_cart(customer):
    customer.say("quero 2 camisetas G", "pode fazer meu pedido").has("nome", "e-mail")


@pytest.mark.parametrize(
    "order",
    [
        "2 camisetas M + 1 mochila",
        "2x camiseta M, 1x mochila",
        "Pedido: 2 camisetas M, 1 mochila",
        "camiseta M 2, mochila 1",
        "Prezados, desejo encomendar 2 camisetas no tamanho M, além de uma mochila.",
    ],
)
def test_a_list_with_counts_is_an_order(customer, order):
    customer.say(order).has("2x Camiseta Proteção UV (M)", "1x Mochila", "R$ 368,80")


def test_a_count_alone_is_not_put_on_whichever_item_came_last(at_checkout):
    at_checkout.say("qtd 3").has("1. Camiseta", "2. Mochila")
    at_checkout.say("1").has("3x Camiseta", "1x Mochila", "Posso gerar o link")


def test_a_size_that_is_called_wrong_is_changed_on_the_item_that_has_one(customer):
    customer.say("quero 2 camisetas G e uma bandana verde", "errei o tamanho, M").has(
        "2x Camiseta Proteção UV (M)", "1x Bandana Tubular (Verde)"
    ).lacks("(G)")


def test_keeping_an_item_does_not_remove_it(customer):
    customer.say("quero 2 camisetas G", "tem na cor azul?", "então deixa essa mesmo").lacks("Tirei")
    customer.say(BUYER).has("2x Camiseta")


def test_wanting_none_of_it_does_not_close_the_order(customer):
    customer.say("quero 2 camisetas G", "não quero mais nada disso").has("esvaziei")


@pytest.mark.parametrize(
    "text", ["tentei fazer um pedido no site e deu erro", "não consigo fazer um pedido pelo site, trava no pagamento"]
)
def test_a_purchase_that_failed_on_the_site_is_neither_a_search_nor_an_order_to_track(customer, text):
    customer.say(text).has("equipe").lacks("Não encontrei", "e-mail")
