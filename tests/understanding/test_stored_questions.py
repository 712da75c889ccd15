"""Offers and lists that format 0010 left standing still mean the same."""

from balcao.dialogue.question import RESUME, Question


def message(intent, text="", **values):
    entities = [{"entity": name, "start": 0, "end": 0, "value": value} for name, value in values.items()]
    return {"text": text, "intent": {"name": intent}, "entities": entities}


def offer(stored):
    return Question.parse_obj({"kind": "form", "text": "?", "subject": {"form": "suite_form", "message": stored}})


def test_values_that_the_bot_proposed():
    assert offer(message("book_suite", suite="Alexa", nights=2)).opening.values == {"suite": "Alexa", "nights": 2}


def test_an_offer_to_resume():
    assert offer(message("resume")).opening == RESUME


def test_the_customers_own_words_and_an_agreed_change():
    opening = offer(message("agreed_change", "a stilo", suite="Stilo")).opening
    assert (opening.mode, opening.is_explicit, opening.values) == ("change", True, {})
    assert (opening.statement.text, opening.statement.wanted("suite")[0].value) == ("a stilo", "Stilo")


def test_a_choice_that_opens_a_form():
    choice = {
        "label": "Alexa",
        "action": "suite_form",
        "values": {"opening_message": message("book_suite", suite="Alexa")},
    }
    assert Question.parse_obj({"kind": "suite", "text": "?", "choices": [choice]}).choices[0].values == {
        "suite": "Alexa"
    }
