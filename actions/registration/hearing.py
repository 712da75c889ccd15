"""The classifier knows nothing of names and addresses, so this decides when a message is the form's after all."""

from __future__ import annotations

import re
from dataclasses import replace

from actions.core.question import SUMMARY
from actions.core.turn import Turn
from balcao.brazil.text import fold
from balcao.language.message import Entity, Message
from balcao.language.routing import FALLBACK
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import Reading, read
from balcao.skills.registration.reading.words import LABELS

_NEVER_SWALLOWED = {"request_human", "furious", "cancel", "restart", "emergency", "leaving"}
_SAYS_LITTLE = {FALLBACK, "inform", "chatter", "change_booking"}
_CALLS_IT_OFF = re.compile(r"\b(?:atendente|humano|gerente|can[cs]el\w*|desist\w+|reinici\w+|recomec\w+|esquece)\b")
_ABOUT_THE_SUMMARY = re.compile(
    r"\b(?:(?:os |meus )?dados|cadastr\w+|registrar|salvar|finalizar?|concluir|esta[o]?|tao|tudo|todos)\b"
)
_APPROVES = re.compile(r"\b(?:cert[oa]s|corret[oa]s|corretissimo|confere|certinhos?|cadastra|cadastre|finaliza)\b")
_ASKS_WHY = re.compile(
    r"\b(?:por ?que|pq|pra que|para que|precisa|obrigatorio)\b.{0,40}\b(?:cpf|cnpj|dados|e-?mail|endereco|cep)\b"
)
_ASKS_WHAT_IS_LEFT = re.compile(
    r"\b(?:que|oq|quais)(?: \w+){0,3} (?:falta\w*|dados)\b|\bfalta (?:algo|alguma|mais|o que)"
)
_DECLINES = re.compile(
    r"(?:(?:eu )?(?:nao|n) (?:tenho|sei|uso|possuo)|nenhum|nada|pula|pular|pode pular|prefiro nao \w+)\W*"
)


def reading_of(turn: Turn, message: Message) -> Reading:
    return read(message.text, Draft.in_slots(turn.slots), turn.business.registration)


def asks_why(message: Message) -> bool:
    return bool(_ASKS_WHY.search(fold(message.text)))


def asks_what_is_left(message: Message) -> bool:
    return bool(_ASKS_WHAT_IS_LEFT.search(fold(message.text)))


def is_about_the_form(question: str) -> bool:
    """As "falta algo?" and "posso me cadastrar?", which the next question answers."""
    return bool(re.search(r"cadastr|\bfalta|\bmais (?:algo|alguma)|\b(?:so isso|serve|deu certo)\b", fold(question)))


def fields_named(message: Message) -> set[str]:
    return {field for field, label in LABELS.items() if re.search(rf"\b(?:{label})\b", fold(message.text))}


def declines(message: Message) -> bool:
    return bool(_DECLINES.fullmatch(fold(message.text)))


def as_heard(turn: Turn, message: Message) -> Message:
    """Without the booking's entities, which see days and hours in an address. A number may still pick a choice."""
    if turn.slots.get("offer") not in (None, "none"):
        return replace(message, entities=())
    picks = message.wanted("number") if turn.question and turn.question.choices and len(message.text) < 12 else []
    plain, reading = replace(message, entities=tuple(picks)), reading_of(turn, message)
    if turn.question and turn.question.kind == SUMMARY and not reading.count and not reading.withdrawn:
        plain = _with_words_of_approval(plain)
    doubt = Draft.in_slots(turn.slots).doubt
    settles_a_doubt = (
        doubt and len(reading.unread) < 2 and not reading.question and fields_named(message) & set(doubt.fields)
    )
    if settles_a_doubt or _is_an_answer(turn, plain, reading):
        keeps_its_yes = message.intent == "affirm" and not reading.question
        return plain if keeps_its_yes else replace(plain, intent="inform")
    return plain


def is_a_registration(turn: Turn, message: Message) -> bool:
    if message.intent not in _SAYS_LITTLE:
        return False
    draft, reading = Draft.in_slots(turn.slots), reading_of(turn, message)
    codes = reading.values.keys() & {"email", "document", "cep"}
    if draft.has_data and draft.sent_as is None:
        return bool(reading.values.keys() & set(draft.missing()) and codes) or bool(
            reading.address and "address" in draft.missing()
        )
    return "document" in codes and reading.count >= 3 and ("cep" in codes or reading.address is not None)


def _is_an_answer(turn: Turn, message: Message, reading: Reading) -> bool:
    intent, text = message.intent, fold(message.text)
    has_code = bool({*reading.values, *reading.invalid, *reading.several} & {"email", "document", "phone", "cep"})
    has_values = bool(reading.count or reading.need) and not reading.is_a_guess
    if has_values and not (reading.unread or reading.question):
        return True
    if intent in _NEVER_SWALLOWED or _CALLS_IT_OFF.search(text):
        is_refusing_a_field = intent in ("cancel", "leaving") and bool(reading.refused or reading.withdrawn)
        return (is_refusing_a_field or (has_code and intent == "cancel")) and not _CALLS_IT_OFF.search(text)
    if intent == "health_question":
        return has_values and not reading.question and bool(has_code or reading.extras)
    if has_code or reading.refused or reading.withdrawn or asks_why(message) or asks_what_is_left(message):
        return True
    if has_values:
        is_solid = bool(reading.extras) or reading.count > 1 or bool(reading.address and reading.address.number)
        return (
            is_solid
            or intent in _SAYS_LITTLE
            or intent in ("greet", "deny")
            or len(reading.unread) + bool(reading.question) * 2 < 2
        )
    if reading.doubt:
        return intent in _SAYS_LITTLE or reading.doubt.fields != ["name"] or reading.doubt.value in message.text
    if reading.is_a_guess:
        return not reading.question and intent in (*_SAYS_LITTLE, "complain", "upset", "ask_question")
    is_declining = declines(message) and turn.question is not None and turn.question.kind == "registration_data"
    return is_declining or (reading.segment is not None and not reading.question and intent in (*_SAYS_LITTLE, "deny"))


def _with_words_of_approval(message: Message) -> Message:
    """ "Pode cadastrar" and "os dados estão corretos" are a yes here, though they would not be for a booking."""
    text = fold(message.text)
    approvals = list(_APPROVES.finditer(text))
    if message.intent in _NEVER_SWALLOWED or not (approvals or _ABOUT_THE_SUMMARY.search(text)):
        return message
    named = [Entity("field", *match.span()) for match in (*approvals, *_ABOUT_THE_SUMMARY.finditer(text))]
    rest = _ABOUT_THE_SUMMARY.sub("", _APPROVES.sub("", text))
    only_approves = approvals and re.fullmatch(r"(?:[\s,.!]|\b(?:sim|ok|isso|ta|td|ai|pode|obrigad[oa])\b)*", rest)
    return Message("sim", "affirm") if only_approves else replace(message, entities=tuple(named))
