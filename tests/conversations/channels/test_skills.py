"""The other skills through a connector: the phone that it gives, its buttons, and the guard before a write."""

from tests.support.demo import Customer

REGISTRATION = "Otto Viana, otto.viana@caixademo.com.br, 862.883.667-57, Rua José Loureiro 7, Curitiba/PR, 80010-000"
OUTING = ["museu do amanhã sexta 14h pra 1 adulto, quero reservar", "lia.prado@caixademo.com.br"]
TRAVELLER = "Lia Prado, 945.807.302-24, 02/04/1990, feminino"


def test_a_correction_that_waits_stops_a_registration(chatwoot, settings):
    chatwoot.say("queria fazer um cadastro").has(chatwoot.number[-4:])
    yes = chatwoot.tap(chatwoot.say(REGISTRATION).last, "Confirmar")
    settings(quiet_seconds=1)
    heard = chatwoot.send(yes, "ops, o email é otto.v@caixademo.com.br").settled().has("otto.v@")
    assert chatwoot.demo.calls("POST", "objects") == chatwoot.demo.calls("POST", "/contatos") == []
    chatwoot.say(chatwoot.tap(heard.last, "Confirmar")).has("Cadastro concluído")
    assert chatwoot.demo.calls("POST", "/contatos")[0]["body"]["emails"] == ["otto.v@caixademo.com.br"]
    assert "Otto Viana" in chatwoot.notes()[0]
    assert chatwoot.in_chatwoot()["status"] == "open"


def test_a_change_that_waits_stops_a_booking(whatsapp, settings):
    yes = whatsapp.tap(whatsapp.say(*OUTING, TRAVELLER).has("14:00").last, "Confirmar")
    settings(quiet_seconds=1)
    heard = whatsapp.send(yes, "melhor às 10h").settled().has("10:00")
    assert whatsapp.demo.calls("POST", "/bookings") == []
    whatsapp.say(whatsapp.tap(heard.last, "Confirmar")).has("Reserva criada")
    (booking,) = whatsapp.demo.calls("POST", "/bookings")
    assert (booking["body"]["dates"][0]["period"], booking["body"]["pax"][0]["phone"]) == (
        "10:00",
        f"+{whatsapp.number}",
    )


def test_an_order_is_matched_by_a_phone_that_lacks_the_ninth_digit(whatsapp):
    whatsapp.number = "551177770002"
    whatsapp.say("rastreio do meu pedido, mariana@caixademo.com.br").has("BB987654326BR")


def test_links_with_a_source_survive_both_the_check_and_chatwoot(chatwoot):
    link = "https://loja.marealta.example/produtos/chapeu-palha/"
    chatwoot.say("vendem chapéu?").has(link)
    chatwoot.say("pode repetir?").has(link)


def test_a_link_that_the_customer_typed_is_not_sent_back(demo):
    Customer(demo).say("vocês vendem golpe.com.br/pix ?").lacks("golpe.com")
