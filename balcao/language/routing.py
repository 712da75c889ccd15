"""The last word on a message's intent: the sentiment gate, the owner's threshold and the enabled skills."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from balcao.brazil import emails
from balcao.brazil.text import fold
from balcao.business import Business
from balcao.language.assent import wants_to_pay_on_the_spot
from balcao.language.cues import has_cue
from balcao.language.health import asks_for_health_advice
from balcao.language.intents import is_trusted
from balcao.language.message import VALUE_KINDS, WHEN_KINDS, Entity
from balcao.language.signing_up import asks_to_register, describes_a_practice

Skills = Mapping[str, Collection[str]]  # the intents that each skill serves

FALLBACK = "nlu_fallback"
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]+){2,}h?|(?:ks|ka|sha){2,}k?|lol")
_BESIDE_VALUES = re.compile(
    r"\b(?:a|o|as|os|e|eh|na|no|da|do|de|em|pra|para|pro|por|ate|com|uma?|suite|quarto|dia|opcao|numero|periodo"
    r"|mesmo|msm|entao|umas|la|pelas|volta|das|tipo|favor|pf|pfv|pfvr|quero|qro|queria|pode|ser|prefiro)\b"
)
_FOLLOW_UP = re.compile(r"(?:mas )?e(?: [\w-]+){1,5} ?\?+")
_DONE = re.compile(r"(?:pronto|prontinho|(?:ja )?(?:foi|enviei|mandei))\W*")  # has paid, or is back from a pause
_IDIOM = re.compile(r"^ate \D+$|\bum segundo\b|\bdo zero\b")  # these hold a day or a number, and mean neither
_BOOKING_OR_HAGGLING = ("book_suite", "inform", "ask_price", "negotiate")
_ABOUT_PAYING = ("affirm", "deny", "hesitate", "resend_pix")
_NOTHING_TO_SERVE = {
    FALLBACK, "ask_question", "ask_menu", "ask_repeat", "greet", "goodbye", "thanks", "praise", "chatter", "hesitate",
}  # fmt: skip


@dataclass(frozen=True)
class Guess:
    intent: str
    confidence: float


@dataclass(frozen=True)
class Evidence:
    text: str
    entities: Sequence[Entity]
    guess: Guess
    probabilities: Mapping[str, float]
    sentiment: Guess
    follows_an_answer: bool = False  # the last turn was answered from the knowledge base
    follows_a_booking: bool = False  # a form has ended with a reservation


def refine(evidence: Evidence, threshold: float, skills: Skills) -> Guess:
    """The classifier's guess, corrected by what it cannot see: the entities and the previous turn."""
    guess = evidence.guess
    if _has_no_words(evidence.text):
        return Guess("chatter", 1.0)
    if _is_only_values(evidence) and "?" not in evidence.text and not _IDIOM.search(fold(evidence.text)):
        return Guess("inform", 1.0)
    if _DONE.fullmatch(fold(evidence.text)):
        return Guess("payment_done" if evidence.follows_a_booking else "ask_repeat", 1.0)
    if asks_to_register(evidence.text) and (guess.confidence < threshold or guess.intent in ("inform", "book_suite")):
        return guess if guess.intent == "request_human" else Guess("register", 1.0)
    if wants_to_pay_on_the_spot(evidence.text) and (guess.confidence < threshold or guess.intent in _ABOUT_PAYING):
        return guess if guess.intent in ("request_human", "ask_question") else Guess("negotiate", 1.0)
    if _is_a_follow_up(evidence):
        return Guess("ask_question", 1.0)
    if _asks_about_a_suite(evidence) and (guess.confidence < threshold or _FOLLOW_UP.fullmatch(fold(evidence.text))):
        return Guess("ask_price", 1.0)
    if guess.intent in _BOOKING_OR_HAGGLING and _is_a_booking_with_a_price(evidence):
        return Guess("book_suite", sum(evidence.probabilities[intent] for intent in _BOOKING_OR_HAGGLING))
    return guess if guess.confidence >= threshold else _second_look(evidence, skills)


def route(evidence: Evidence, guess: Guess, business: Business, skills: Skills) -> Guess:
    """The gates, in order: fury, a request for a person, health, the threshold, the enabled skills, upset."""
    sentiment = evidence.sentiment
    if sentiment.intent == "furious" and not _is_only_values(evidence):
        return sentiment
    if not is_trusted(guess.intent, guess.confidence, business.confidence_threshold):
        guess = Guess(FALLBACK, guess.confidence)
    elif any(guess.intent in served for skill, served in skills.items() if skill not in business.enabled_skills):
        guess = Guess("ask_question", guess.confidence)
    if guess.intent in ("book_suite", "inform") and any(entity.entity == "aside" for entity in evidence.entities):
        guess = Guess("ask_question", guess.confidence)  # the values are read once it is answered
    if guess.intent == "register" and describes_a_practice(evidence.text):
        return guess
    if guess.intent not in ("request_human", "emergency") and asks_for_health_advice(evidence.text):
        return Guess("health_question", 1.0)
    return sentiment if sentiment.intent == "upset" and guess.intent in _NOTHING_TO_SERVE else guess


def beside_an_email(evidence: Evidence, routed: Guess) -> Guess:
    """For a message in a form. The words inside an address can sound like a request for a person."""
    rest, addresses = emails.ATTEMPT.subn(" ", evidence.text)
    is_only_the_address = addresses and not has_cue(rest, "someone", "machine", "reach_someone")
    return Guess("inform", routed.confidence) if routed.intent == "request_human" and is_only_the_address else routed


def _is_a_follow_up(evidence: Evidence) -> bool:
    """After an answer about opening hours, "e no domingo?" is not a booking."""
    has_the_shape = evidence.follows_an_answer and _FOLLOW_UP.fullmatch(fold(evidence.text))
    names_a_booking = any(entity.entity in ("suite", "period") for entity in evidence.entities)
    is_in_doubt = evidence.guess.intent in ("inform", "book_suite", "ask_price") and not names_a_booking
    return bool(has_the_shape) and (is_in_doubt or _is_only_values(evidence))


def _asks_about_a_suite(evidence: Evidence) -> bool:
    """As in "e o pernoite?"."""
    kinds = {entity.entity for entity in evidence.entities}
    return "?" in evidence.text and _is_only_values(evidence) and not kinds & WHEN_KINDS


def _is_a_booking_with_a_price(evidence: Evidence) -> bool:
    """It is quoted at the list price. Haggling with no booking in it is offered a person."""
    kinds = {entity.entity for entity in evidence.entities}
    return {"suite", "price"} <= kinds and bool(kinds & {"day", "time"})


def _second_look(evidence: Evidence, skills: Skills) -> Guess:
    """Doubt between two intents of one skill is no reason to call a person, and nor is a complaining tone."""
    guess = evidence.guess
    served = next((served for served in skills.values() if guess.intent in served), None)
    if served is None:
        return guess
    tone = ["complain"] if evidence.sentiment.intent == "upset" else []
    return Guess(guess.intent, sum(evidence.probabilities[intent] for intent in (*served, "inform", *tone)))


def is_command(text: str, intents: Collection[str]) -> bool:
    """Rasa's syntax for naming an intent and its entities. From a customer it means nothing."""
    match = re.match(r"\W*/(\w+)\s*([{@]?)", text)
    return match is not None and (bool(match[2]) or match[1] in intents)


def _has_no_words(text: str) -> bool:
    """Empty, or only emoji, punctuation and laughter."""
    return all(_LAUGHTER.fullmatch(word) for word in re.findall(r"[^\W_]+", fold(text)))


def _is_only_values(evidence: Evidence) -> bool:
    values = [entity for entity in evidence.entities if entity.entity in VALUE_KINDS]
    letters = list(fold(evidence.text))
    for entity in values:
        letters[entity.start : entity.end] = " " * (entity.end - entity.start)
    return bool(values) and not re.search(r"\w", _BESIDE_VALUES.sub("", "".join(letters)))
