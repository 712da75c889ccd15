"""From an accepted summary to money in the bank."""

import pytest
from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from balcao.skills.suites.reservations import Reservations
from balcao.storage.bookings import BankReply
from tests.support.demo import eventually

REQUEST = "presidencial sexta 21h pernoite"


def test_the_confirmation_goes_out_once(demo, customer):
    txid = customer.book(REQUEST)
    demo.pay(txid)
    assert len(customer.is_told().has("confirmada").messages) == 1
    reads = len(demo.calls("GET", txid))
    demo.http.post(f"{demo.bot}/webhooks/inter/webhook/pix", json=[{"txid": txid}]).raise_for_status()
    customer.say("caiu o pix?").has("confirmada")
    assert customer.outbox().messages == []
    assert len(demo.calls("GET", txid)) == reads


def test_a_forged_callback_confirms_nothing(demo, customer):
    txid = customer.book(REQUEST)
    forged = {"pix": [{"txid": txid, "valor": "450.00", "endToEndId": "E" * 32}]}
    demo.http.post(f"{demo.bot}/webhooks/inter/webhook", json=forged).raise_for_status()
    eventually(lambda: demo.calls("GET", txid))
    customer.say("fiz o pix já").has("ainda não")
    assert customer.outbox().messages == []


def test_the_poller_covers_a_lost_callback(demo, customer):
    demo.pay(customer.book(REQUEST), callback=False)
    demo.wait(seconds=11)
    customer.is_told().has("confirmada")


def test_saying_paid_checks_at_once_and_replaces_the_announcement(demo, customer):
    demo.pay(customer.book(REQUEST), callback=False)
    customer.say("acabei de pagar").has("confirmada")
    assert customer.outbox().messages == []


def test_expiry_frees_the_unit_and_a_new_pix_needs_a_new_summary(demo, customer, other_customer):
    customer.book(REQUEST)
    demo.wait(minutes=31)
    customer.is_told().has("expirou")
    other_customer.say(REQUEST).is_summary()
    customer.say("me manda outro pix").has("expirou").is_summary("R$ 450,00")
    assert customer.say("sim").code
    assert len({call["path"] for call in demo.calls("PUT")}) == 2


def test_money_for_a_freed_hold_goes_to_a_person(demo, customer):
    txid = customer.book(REQUEST)
    customer.say("cancela por favor")
    demo.pay(txid, force=True)
    told = customer.is_told().has("R$ 450,00", "equipe").lacks("confirmada")
    assert (told.handoff["reason"], told.handoff["team"]) == ("needs_person", "financeiro")
    assert txid in told.handoff["summary"]


def test_a_wrong_amount_goes_to_a_person(demo, customer):
    demo.pay(customer.book(REQUEST), valor="45.00", callback=False)
    customer.is_handed_off("tá pago", "needs_person", "R$ 45,00", "R$ 450,00").lacks("confirmada")


def test_the_same_request_again_gets_the_same_pix(demo, customer):
    customer.say(REQUEST)
    code = customer.say("sim").code
    assert customer.say(REQUEST).lacks("Posso reservar").code == code
    assert demo.charged() == ["450.00"]


def test_the_same_request_after_paying_makes_no_second_booking(demo, customer):
    demo.pay(customer.book("stilo sexta 21h pernoite"))
    customer.is_told()
    customer.say("stilo sexta 21h pernoite").has("confirmada").lacks("Posso reservar")
    customer.say("mais uma igual").is_summary("Stilo", "21:00")
    assert demo.charged() == ["130.00"]


def test_a_change_removes_the_charge_and_may_overlap_the_own_hold(demo, customer):
    txid = customer.book(REQUEST)
    customer.say("muda pra 22h").has("não vale mais").is_summary("22:00")
    assert [call["response"]["status"] for call in demo.calls("PATCH", txid)] == ["REMOVIDA_PELO_USUARIO_RECEBEDOR"]


def test_a_reset_removes_the_charge_and_frees_the_unit(demo, customer, other_customer):
    txid = customer.book(REQUEST)
    customer.say("resetar")
    assert len(demo.calls("PATCH", txid)) == 1
    other_customer.say(REQUEST).is_summary()
    assert customer.say("manda o código do pix").code is None


def test_talk_of_paying_later_changes_nothing(demo, customer):
    customer.book(REQUEST)
    customer.say("vou pagar daqui 10 minutos", "quanto é a stilo?", "blz")
    assert demo.calls("PATCH") == []


def test_cancelling_a_paid_booking_goes_to_a_person(demo, customer):
    demo.pay(customer.book(REQUEST))
    customer.is_told()
    customer.is_handed_off("preciso cancelar a reserva", "needs_person", "paga e confirmada", "Presidencial")


def test_a_cancellation_that_crosses_the_payment_keeps_the_booking(demo, customer, other_customer):
    demo.pay(customer.book(REQUEST), callback=False)
    customer.is_handed_off("cancela aí", "needs_person", "paga e confirmada").has("confirmada")
    other_customer.say(REQUEST).has("não está disponível")


def test_a_deposit_is_what_is_shown_and_charged(demo, customer):
    demo.configure(booking={"deposit_percent": 33})
    customer.say("alexa sexta 21h 2 horas").is_summary("R$ 85,00", "Sinal no Pix: R$ 28,05", "R$ 56,95")
    customer.say("confirma").has("R$ 28,05")
    assert demo.charged() == ["28.05"]


def test_the_code_can_be_sent_plain(demo, at_summary):
    demo.configure(pix={"code_style": "plain"})
    assert at_summary.say("sim").texts[-1] == demo.calls("PUT")[0]["response"]["pixCopiaECola"]


def test_a_bank_that_is_down_gets_an_honest_handoff_and_holds_nothing(demo, customer, other_customer):
    customer.say(REQUEST)
    demo.fault("down")
    reply = customer.is_handed_off("sim", "api_failure", "Presidencial", "21:00", "inter").has("problema")
    assert reply.code is None
    other_customer.say(REQUEST).is_summary()


def test_a_removal_that_fails_is_finished_later(demo, customer):
    txid = customer.book(REQUEST)
    demo.fault("down")
    customer.say("desisto da reserva").has("não pague").lacks("não vale mais", "cancelei")
    customer.say("stilo sábado 20h 2 horas").has("ainda não confirmou").lacks("Posso reservar")
    demo.heal()
    demo.wait(seconds=20)
    customer.is_told().has("está cancelada")
    assert [call["status"] for call in demo.calls("PATCH", txid)].count(200) == 1


def test_the_banks_raw_replies_are_kept_with_the_reservation(demo, customer):
    txid = customer.book(REQUEST)
    demo.pay(txid)
    reservation_id = customer.is_told().text[-8:]
    with demo.app().database.reading() as session:
        replies = session.scalars(select(BankReply).filter_by(reservation_id=reservation_id).order_by("id")).all()
    assert [(reply.method, reply.status) for reply in replies] == [("PUT", 201), ("GET", 200)]
    assert "CONCLUIDA" in replies[1].body


def test_pronto_is_a_return_before_the_pix_and_a_payment_after_it(demo, at_summary):
    at_summary.say("só um minuto", "pronto").is_summary()
    at_summary.say("sim", "pronto").has("ainda não")


def test_a_change_just_after_expiry_keeps_the_other_values(demo, customer):
    customer.book(REQUEST)
    demo.wait(minutes=35)
    customer.say("pode ser às 23h").is_summary("Presidencial", "23:00", "pernoite")


def test_a_payment_that_cannot_be_read_is_never_called_unpaid(demo, customer, other_customer):
    txid = customer.book(REQUEST)
    demo.fault("down", method="GET")
    demo.pay(txid)
    demo.wait(minutes=35)
    for text in ("já paguei", "gera outro pix"):
        customer.say(text).has("não pague de novo").lacks("expirou", "Posso reservar")
    other_customer.say(REQUEST).has("não está disponível")
    demo.heal()
    demo.wait(minutes=1)
    eventually(lambda: "reserva confirmada" in customer.outbox().text)
    assert demo.charged() == ["450.00"]


def test_asking_for_the_code_again_does_not_call_a_payment_unpaid(demo, customer):
    txid = customer.book(REQUEST)
    demo.fault("down", method="GET")
    demo.pay(txid, callback=False)
    customer.say("manda outro pix").has("não pague de novo").lacks("só espera o pagamento")
    demo.heal()
    assert customer.say("manda outro pix").has("reserva confirmada").code is None


def test_a_change_that_the_bank_has_not_taken_is_finished_once_it_has(demo, customer):
    customer.book(REQUEST)
    demo.fault("down", method="PATCH")
    customer.say("muda pra 22h").has("não pague").lacks("não vale mais", "Posso reservar")
    demo.heal()
    demo.wait(seconds=20)
    customer.is_told()
    customer.say("quero o pix novo", "sim").is_summary("22:00")


@pytest.mark.parametrize(
    "text", ["isso é demais pra mim", "quero pagar aí", "prefiro acertar no balcão", "quero ir lá ver"]
)
def test_no_pix_without_a_yes(demo, at_summary, text):
    assert at_summary.send(text).code is None
    assert demo.charged() == []


@pytest.mark.parametrize(
    ("text", "is_a_yes"),
    [("sim, fico no aguardo", True), ("certo, vou pagar agora", True), ("sim, aguardo, mas muda pra 22h", False)],
)
def test_a_yes_that_looks_ahead_to_its_pix(at_summary, text, is_a_yes):
    assert bool(at_summary.send(text).code) == is_a_yes


@pytest.mark.parametrize(
    "text",
    [
        "cancela minha compra",
        "quero cancelar o passeio",
        "desisto da mochila",
        "cancela o meu cadastro",
        "cancela o jantar",
        "cancela a alexa",
    ],
)
def test_cancelling_something_else_leaves_the_pix(demo, customer, text):
    customer.book(REQUEST)
    customer.send(text).lacks("não vale mais", "cancelei")
    assert demo.calls("PATCH") == []


@pytest.mark.parametrize("text", ["cancela a presidencial", "quero cancelar esse pix", "cancela, minha esposa adoeceu"])
def test_cancelling_the_booking_withdraws_it(customer, text):
    customer.book(REQUEST)
    customer.say(text).has("não vale mais")


@pytest.mark.parametrize(
    "text",
    [
        "e uma alexa sábado 22h 2 horas",
        "reserva a stilo pro meu irmão",
        "quero outra suíte",
        "sem trocar essa, vê a hidro",
    ],
)
def test_what_may_be_a_second_booking_withdraws_nothing(demo, customer, text):
    code = customer.say(REQUEST, "sim").code
    customer.say(text).has("Presidencial")
    customer.say("não")
    assert (customer.say("manda o pix de novo").code, demo.calls("PATCH")) == (code, [])


def test_it_replaces_the_first_once_the_customer_says_so(demo, customer):
    customer.book(REQUEST)
    customer.say("alexa sábado 22h 2 horas").has("trocar de reserva?")
    customer.say("sim").has("não vale mais").is_summary("Alexa", "22:00", "R$ 85,00")
    assert len(demo.calls("PATCH")) == 1


@pytest.mark.parametrize("text", ["vou pagar lá", "quero pagar na hora", "acerto na chegada", "pago quando eu chegar"])
def test_paying_on_the_spot_is_for_the_staff_to_grant(demo, at_summary, text):
    at_summary.say(text).has("atendente")
    assert demo.charged() == []


def test_a_yes_that_meets_a_moment_s_outage_of_the_database_still_gets_its_pix(at_summary, monkeypatch):
    def cut_off(*_):
        monkeypatch.undo()
        raise OperationalError("", None, Exception())

    monkeypatch.setattr(Reservations, "hold", cut_off)
    assert "000201" in at_summary.say("sim").text
