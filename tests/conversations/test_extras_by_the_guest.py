"""An extra that is sold by the guest is bought for some of them, and the party stays as it was."""

import pytest

NIGHTLY = {"price": "300,00", "check_in": "14:00", "check_out": "11:00"}
THREE = "mirante de sexta a domingo pra 3 adultos"


@pytest.fixture(autouse=True)
def pousada(demo):
    demo.configure(
        suites=[{"name": "Mirante", "units": 3, "nightly": NIGHTLY, "guests": {"included": 4, "max": 4}}],
        extras=[{"name": "Passeio de barco", "aliases": ["barco"], "price": "100,00", "per": "guest"}],
        booking={"children": {"free_until": 5}, "changes": {"until_hours": 1}},
    )


@pytest.mark.parametrize(
    ("message", "total"),
    [
        ("inclui o barco", "900,00"),
        ("quero um passeio de barco", "900,00"),
        ("eu quero o barco", "900,00"),
        ("inclui o barco só pra 1", "700,00"),
        ("o barco é só pra mim", "700,00"),
        ("só meu marido vai no barco", "700,00"),
        ("quero só um passeio de barco", "700,00"),
        ("barco para duas pessoas", "800,00"),
        ("quero 2 passeios de barco", "800,00"),
        ("eu e minha irmã vamos fazer o passeio de barco", "800,00"),
        ("coloca o barco p mim e pra minha mãe", "800,00"),
    ],
)
def test_it_is_charged_for_those_who_take_it(customer, message, total):
    customer.say(THREE, message).is_summary("3 adultos", f"Valor: R$ {total}")


def test_the_count_is_changed_and_forgotten_with_the_extra(customer):
    customer.say(THREE, "barco só pra mim", "põe o barco pra todo mundo").is_summary("Valor: R$ 900,00")
    customer.say("barco pra 2", "tira o barco", "inclui o barco").is_summary("Valor: R$ 900,00")


def test_fewer_guests_than_takers_pay_for_themselves_alone(customer):
    customer.say(THREE, "barco pra 2", "na verdade vou sozinho").is_summary("1 adulto", "Valor: R$ 700,00")


@pytest.mark.parametrize(("who", "total"), [("pras crianças", "700,00"), ("só pros adultos", "800,00")])
def test_a_group_is_counted_without_the_child_who_stays_for_free(customer, who, total):
    family = "mirante de sexta a domingo, casal e 2 crianças de 3 e 9 anos"
    customer.say(family, f"barco {who}").is_summary("2 adultos e 2 crianças", f"Valor: R$ {total}")


@pytest.mark.parametrize(
    ("party", "shown", "total"),
    [("3 adultos, com barco pra 2", "3 adultos", "800,00"), ("com barco pra 4 pessoas", "4 adultos", "1.000,00")],
)
def test_the_takers_are_the_party_only_if_no_other_is_told(customer, party, shown, total):
    customer.say(f"quero o mirante de sexta a domingo, {party}").is_summary(shown, f"Valor: R$ {total}")


def test_a_price_is_told_for_the_takers(customer):
    customer.say(f"quanto fica o {THREE} com barco só pra 2?").has("R$ 800,00").lacks("R$ 900,00")


def test_the_pix_is_for_the_takers_and_a_change_of_dates_keeps_them(demo, customer):
    customer.say(THREE, "barco só pra mim", "sim").has("R$ 700,00")
    demo.pay(demo.calls("PUT")[-1]["path"].rsplit("/", 1)[1])
    customer.is_told()
    customer.say("quero ficar mais uma noite").has("Valor: R$ 1.000,00")
