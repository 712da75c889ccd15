"""Photos, descriptions and amenities, and the owner's words."""

import pytest

DETAILS = {
    "Stilo": {"description": "Tem cama redonda, sem janela", "amenities": ["TV", "ar-condicionado"]},
    "Alexa": {"amenities": ["ar-condicionado", "ofurô", "piscina"], "photos": ["photos/sumiu.jpg"]},
}


@pytest.fixture(autouse=True)
def described(demo):
    demo.configure(suites=[suite | DETAILS.get(suite["name"], {}) for suite in demo.suites()])


def pictures(reply):
    return [message["image"] for message in reply.messages if "image" in message]


def test_a_photo_comes_as_a_picture_and_the_room_can_then_be_booked(customer):
    reply = customer.say("queria umas fotos da presidencial").has("vista para o mar")
    assert [picture[:27] for picture in pictures(reply)] == ["data:image/jpeg;base64,/9j/"]
    assert pictures(customer.say("e da stilo?").has("não tenho foto de Stilo")) == []
    customer.say("sim").has("Stilo", "dia")


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("o que é que tem na stilo?", ["cama redonda", "TV e ar-condicionado"], "ofurô"),
        ("o que muda da stilo pra alexa?", ["TV", "ofurô e piscina", "Em comum: ar-condicionado"], "Presidencial"),
        ("quais suítes têm ar?", ["Stilo e Alexa"], "Presidencial"),
        ("a alexa tem banheira?", ["Sim", "ofurô"], "Hidromassagem"),
        ("a stilo tem piscina?", ["não consta piscina", "Alexa"], "Sim,"),
        ("alguma tem cama redonda?", ["Stilo"], "Alexa"),
    ],
)
def test_the_price_list_answers(customer, question, said, unsaid):
    customer.say(question).has(*said).lacks(unsaid)


@pytest.mark.parametrize("question", ["a stilo tem janela?", "a alexa tem piscina aquecida?", "manda foto da alexa"])
def test_what_it_does_not_say_goes_to_the_team(customer, question):
    reply = customer.send(question).has("equipe").lacks("Sim,")
    assert (reply.handoff["reason"], pictures(reply)) == ("low_confidence", [])


def test_a_request_for_a_room_with_something_chooses_the_one_that_has_it(customer, other_customer):
    customer.say("queria reservar uma com piscina sexta 20h, 4 horas").has("Suíte: Alexa").is_summary()
    other_customer.say("quero uma suíte com cama de solteiro").has("Stilo", "Alexa", "Presidencial")


def test_a_question_at_the_summary_is_of_that_room_and_changes_nothing(customer):
    customer.say("stilo sexta 20h, 4 horas")
    customer.say("ela tem televisão?").has("Stilo tem TV").is_summary()
    assert pictures(customer.say("me manda foto da presidencial").has("Suíte: Stilo"))


def test_the_owners_words_are_live_in_actions_and_in_rules(demo, customer):
    demo.configure(wording={"room": "quarto", "greeting": "Salve, de {business}!", "thanks": "Disponha!"})
    customer.say("oi").has("Salve, de Maré Alta!", "Reservar um quarto")
    customer.say("muito obrigado").has("Disponha!")
    customer.say("stilo sexta 20h, 4 horas").has("Quarto: Stilo")
    customer.say("sim").has("seu quarto").lacks("suíte", "separada")
