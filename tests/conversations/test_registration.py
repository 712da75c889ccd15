"""Registering, from the first message to the handoff."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

from balcao.brazil.documents import valid_document
from balcao.skills.handoff.summary import Case
from tests.support.demo import eventually

SUMMARY = "Posso enviar o cadastro?"
BODIES = itertools.count(700000001)


@pytest.fixture
def cpf():
    body = next(BODIES)
    return next(filter(None, (valid_document(f"{body}{check:02}") for check in range(100))))


@pytest.fixture
def basics(cpf):
    return f"Noemi Lacerda, n{cpf}@caixademo.com.br, {cpf}, rua josé loureiro 8, 80010000"


@pytest.fixture
def at_registration(customer, basics):
    customer.say("me cadastra aí", basics).has(SUMMARY, "Curitiba", "PR")
    return customer


def created(demo, cpf):
    return [call["body"] for call in demo.calls("POST", "/contatos") if call["body"]["cpfcnpj"] == cpf]


def test_one_field_a_message_in_any_order(demo, customer, cpf):
    customer.say("me cadastra aí", "01001-000").has("São Paulo/SP", "Praça da Sé").lacks("• Cidade", "• CEP")
    customer.say("kelvyn zorzi").has("o nome é Kelvyn Zorzi?")
    customer.say("sim", cpf, f"k{cpf}@caixademo.com.br", "12 ap 3").has(SUMMARY, "Praça da Sé, 12, ap 3")
    customer.is_handed_off("os dados estão corretos", "registered", "Kelvyn Zorzi", "eGestor: gravado")
    assert created(demo, cpf)[0].items() >= {"numero": "12", "bairro": "Sé", "codIBGE": "3550308"}.items()


def test_an_interested_farmer_is_registered_with_a_rural_address(demo, customer, cpf):
    customer.say("sou pecuarista e tenho interesse no serviço de vocês").has("hectares")
    customer.say(f"Ivo Grings, i{cpf}@caixademo.com.br, {cpf}, MT-242 km 15, Sorriso, 78890-000, 80 ha").has(SUMMARY)
    customer.is_handed_off("conferido", "registered", "Ivo Grings")
    assert created(demo, cpf)[0].items() >= {"logradouro": "MT-242", "complemento": "km 15", "uf": "MT"}.items()


@pytest.mark.parametrize(
    ("correction", "now"),
    [
        (["sim, mas o número é 15"], "Rua José Loureiro, 15"),
        (["troca o telefone pra 41 99999-8888"], "(41) 99999-8888"),
        (["tá errado", "o nome", "Noemi Sá Lacerda"], "Noemi Sá Lacerda"),
        (["o cep tá errado", "01001000"], "São Paulo"),
    ],
)
def test_a_correction_shows_the_summary_again(demo, at_registration, cpf, correction, now):
    at_registration.say(*correction).has(SUMMARY, now)
    assert created(demo, cpf) == []


def test_questions_are_answered_and_no_price_is_quoted(at_registration):
    at_registration.say("quanto custa o serviço?").has("equipe", SUMMARY).lacks("R$")
    at_registration.say("pra que precisa do meu cpf?").has("Esses dados servem", SUMMARY)
    at_registration.say("o número é 9, tem estacionamento?").has("gratuito", "Loureiro, 9")
    at_registration.is_handed_off("pode cadastrar", "registered", "quanto custa o serviço?")


def test_a_city_that_disagrees_with_the_cep_is_asked_about(customer, other_customer, basics):
    for each in (customer, other_customer):
        each.say("me cadastra aí", f"{basics}, Londrina PR").has("Curitiba/PR", "Londrina/PR").lacks(SUMMARY)
    customer.say("1").has(SUMMARY, "Curitiba")
    other_customer.say("é londrina mesmo").has("CEP")
    other_customer.say("80010-000").has(SUMMARY, "Londrina")


def test_a_failed_look_up_only_asks_for_city_and_state(demo, customer, basics):
    demo.fault("down", "cep")
    customer.say("me cadastra aí", basics).has("• Cidade", "• Estado")
    customer.say("curitiba pr").has(SUMMARY)


@pytest.mark.parametrize(("city", "state", "code"), [("Londrina", "PR", "PR"), ("Marabá", "para", "PA")])
def test_a_state_that_sounds_like_stop_cancels_nothing(customer, city, state, code):
    customer.say("me cadastra aí", city, state).has(f"{city}/{code}")


def test_only_the_first_problem_is_told_and_the_rest_is_kept(customer):
    customer.say("me cadastra aí", "Noemi Lacerda, noemi@, 123.456.789-00, cep 8001").has("e-mail").lacks("CPF", "CEP")
    customer.say("noemi@caixademo.com.br").has("CPF", "CEP").lacks("Nome")


def test_handed_back_after_three_failures_the_customer_goes_on(demo, customer, cpf):
    customer.say("me cadastra aí", "Noemi Lacerda, noemi@caixademo.com.br, praça da sé 1, 01001000", "cpf 1", "cpf 2")
    customer.is_handed_off("cpf 3", "invalid_data", "Noemi Lacerda")
    demo.app().handoffs.hand_back(customer.phone)
    customer.say(f"achei, é {cpf}").has(SUMMARY, "Noemi Lacerda")


def test_a_failure_is_told_truthfully_and_mended_later(demo, at_registration, cpf):
    demo.fault("down", "egestor")
    at_registration.is_handed_off("sim", "api_failure", "HubSpot: gravado", "eGestor: não gravado").lacks("concluído")
    demo.heal()
    demo.wait(minutes=1)
    at_registration.is_told().has("concluído")
    assert len(created(demo, cpf)) == 1


def test_the_guard_keeps_the_form_and_needs_a_new_acceptance(demo, at_registration, cpf):
    app, sender = demo.app(), at_registration.phone
    demo.fault("hang", "hubspot", method="GET", path=cpf)
    with ThreadPoolExecutor() as pool:
        accepting = pool.submit(at_registration.send, "sim")
        eventually(lambda: demo.calls("GET", cpf))
        with app.database.writing() as session:
            app.handoffs.open(session, sender, Case("requested"))
        demo.heal()
        accepting.result().lacks("concluído")
    app.handoffs.hand_back(sender)
    at_registration.say("sim").has(SUMMARY, "Noemi Lacerda")
    assert created(demo, cpf) == []
    at_registration.is_handed_off("sim", "registered")


def test_a_farmers_fields_reach_the_summary_and_the_crm(demo, customer, basics):
    customer.say("sou produtor rural, quero me cadastrar pra vender minha safra", basics).has("hectares").lacks(SUMMARY)
    customer.say("120 ha de soja, folhas amareladas").has(SUMMARY, "120", "soja", "amareladas", "vender minha safra")
    customer.is_handed_off("sim", "registered", "Área em hectares: 120")
    assert eventually(lambda: [call for call in demo.calls("POST", "/deals") if "folhas amareladas" in str(call)])


def test_a_nutritionist_is_registered_and_gets_no_health_advice(customer, basics):
    customer.say("sou nutri, meus pacientes têm dor de cabeça e tomam dipirona, quero me cadastrar").has("Instagram")
    customer.say(basics, "@noemi.nutri, 30 pacientes, muitos com diabetes tomando insulina").has(
        SUMMARY, "@noemi.nutri"
    )
    customer.say("qual a dose de vitamina d pra anemia?").has("não posso orientar")
    customer.say("não").has(SUMMARY).lacks("anemia")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("Noemi Lacerda, me passa pra um atendente", "requested"), ("Seus Incompetentes Safados", "anger")],
)
def test_a_name_never_swallows_a_call_for_a_person(customer, text, reason):
    customer.say("me cadastra aí")
    customer.is_handed_off(text, reason)


@pytest.mark.parametrize("text", ["não quero cadastrar mais", "reiniciar"])
def test_giving_up_drops_the_data(at_registration, text):
    at_registration.say(text).lacks(SUMMARY)
    at_registration.say("me cadastra aí").has("Nome completo").lacks("Noemi")


def test_it_works_alone_and_is_silent_when_off(demo, customer, other_customer, basics):
    demo.configure(skills={"registration": "true", "knowledge": "false"})
    customer.say("oi", "1", basics).has(SUMMARY)
    demo.configure(skills={"suites": "true"})
    other_customer.say("oi").lacks("cadastro")
    other_customer.is_handed_off("me cadastra aí", "low_confidence")


def test_a_cpf_that_is_written_twice_is_not_taken_for_a_phone_too(customer):
    customer.say("me cadastra aí")
    reply = customer.say("Noemi Lacerda, 28910016990, cpf 28910016990").text
    assert "289.100.169-90" in reply
    assert "91001-6990" not in reply
