"""What comes before everything else in a message, in this order, and what counts as a yes. Each runs once."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from balcao.brazil import emails
from balcao.language.danger import dangers_in, is_about_a_danger, may_endanger_someone
from balcao.language.foreign import foreign_language
from balcao.language.health import asks_for_health_advice
from balcao.language.questions import looks_like_a_question
from balcao.language.statement import VALUE_KINDS
from balcao.understanding import privacy
from balcao.understanding.acts import (
    FALLBACK,
    Accept,
    Act,
    Ask,
    CallPerson,
    Clear,
    Decline,
    Pick,
    Set,
    Social,
    Start,
    Unknown,
)
from balcao.understanding.assent import has_reservations
from balcao.understanding.context import Context
from balcao.understanding.intents import CLOSING, QUESTIONS, SMALL_TALK, Guess
from balcao.understanding.sentiments import FURIOUS, UPSET
from balcao.understanding.skill import Clause

_NOTHING_TO_SERVE = SMALL_TALK | {FALLBACK, "ask_question", "ask_menu", "ask_repeat", "hesitate"}
_ONLY_ACCOMPANY = SMALL_TALK | {FALLBACK, "affirm", "hesitate", "ask_repeat"}
_CALLS_OFF_AN_ERASURE = {"cancel", "restart", "affirm", "deny", "change_booking", FALLBACK, privacy.SHOW, privacy.ERASE}
_DID_NOT_HELP = {"deny", "complain", "cannot_answer", "ask_repeat"}
_GO_WITH_A_YES = SMALL_TALK | QUESTIONS | {FALLBACK, "affirm", "inform", "bot_challenge"}


def is_a_command(text: str) -> bool:
    """Rasa's syntax for naming an intent and its entities. From a customer it means nothing."""
    return re.match(r"\W*/[a-z]+(?:_\w+)?\s*(?:[{@]|$)", text) is not None and not re.match(r"\W*/menu", text)


def apply(acts: list[Act], whole: Clause, clauses: Sequence[Clause], sentiment: Guess, context: Context) -> list[Act]:
    if act := _overrides(acts, whole, clauses, sentiment, context):
        act = replace(act, start=0, end=whole.span[1], by="gate")
        return [replace(act, words=whole.words) if isinstance(act, Ask | CallPerson) else act]
    if context.is_overtaken:
        return _still_current(acts, context) or [Social(intent="late_message", end=whole.span[1], by="gate")]
    acts = _settled(acts, clauses, context)
    moves_on = next((act for act in acts if isinstance(act, Start)), None)
    if moves_on and context.offer == "human" and not any(isinstance(act, Accept | Decline) for act in acts):
        acts = [Decline().instead_of(moves_on, by="context"), *acts]
    if context.offer == "answer" and all(act.intent in _DID_NOT_HELP for act in acts):
        return [Decline(end=whole.span[1], by="context")]
    asked = [act for act in acts if act.intent == "ask_question"]
    is_upset = sentiment.intent == UPSET and (
        not asked or sentiment.confidence >= context.business.confidence_threshold
    )
    if is_upset and all(act.intent in _NOTHING_TO_SERVE for act in acts):
        upset = CallPerson(intent=UPSET, end=whole.span[1], confidence=sentiment.confidence, by="sentiment")
        acts = [replace(upset, words=whole.words), *asked]
    goes_with_a_receipt = {"inform", "resend_pix", "payment_done"} if not context.form else set()
    if context.has_attachments and all(act.intent in _ONLY_ACCOMPANY | goes_with_a_receipt for act in acts):
        return [Social(intent="attachment", end=whole.span[1], by="gate")]  # a voice note beside a yes may undo it
    return acts


def _still_current(acts: Sequence[Act], context: Context) -> list[Act]:
    """Of a message that a newer one overtook: its questions, and values for the open form, which only fill gaps."""

    def is_current(act: Act) -> bool:
        gives_values = isinstance(act, Set) or (isinstance(act, Start) and act.skill == context.subject)
        return bool(context.form) if gives_values else type(act) in (Ask, CallPerson)

    return list(filter(is_current, acts))


def _overrides(
    acts: Sequence[Act], whole: Clause, clauses: Sequence[Clause], sentiment: Guess, context: Context
) -> Act | None:
    text, intents = whole.words.text, {act.intent for act in acts}
    if whole.guess.by == "gate":
        return Unknown(confidence=0.0)
    gives_values = any(isinstance(act, Set) for act in acts)
    chance = whole.guess.chance("emergency") if not gives_values or "emergency" in intents else 0.0
    chance = max(chance, *(act.confidence * (act.intent == "emergency") for act in acts))
    if is_about_a_danger(text, chance) or "emergency" in intents:
        dangers: list[str] = [*dangers_in(text)] or ["health"] * asks_for_health_advice(text)
        dangers = dangers or ["unknown"] * may_endanger_someone(text)
        return CallPerson(intent="emergency", confidence=max(chance, 1.0 * bool(dangers)), details=dangers)
    if context.offer == "erase" and privacy.confirms(text):
        return Accept(strength="firm")
    in_a_form = context.form is not None
    cites_the_law = sentiment.intent == FURIOUS and privacy.only_cites_the_law(text)
    if sentiment.intent == FURIOUS and not cites_the_law:
        return CallPerson(intent=FURIOUS, confidence=sentiment.confidence)
    asked = [clause.guess.confidence for clause in (whole, *clauses) if clause.intent == "request_human"]
    if "request_human" in intents or (whole.intent == "request_human" and not gives_values):
        return CallPerson(intent="request_human", confidence=max(asked, default=1.0))
    if whole.guess.by == "grammar":
        return None
    if privacy.asks_for_erasure(text, in_a_form):
        return Ask(intent=privacy.ERASE, topic="erasure")
    if context.offer == "erase" and intents <= _CALLS_OFF_AN_ERASURE:  # or "cancela" would drop the booking
        return Decline() if privacy.refuses(text) else Accept(strength="weak") if "affirm" in intents else None
    if privacy.asks_what_is_kept(text):
        return Ask(intent=privacy.SHOW, topic="data")
    is_a_job = any(isinstance(act, Start | Set) for act in acts) and not any(type(act) is Ask for act in acts)
    if not is_a_job and asks_for_health_advice(text):
        return CallPerson(intent="health_question", may_be_answered=True)
    if cites_the_law and not intents & {privacy.SHOW, privacy.ERASE}:
        return CallPerson(intent=FURIOUS, confidence=sentiment.confidence)
    if not (in_a_form and gives_values) and (language := foreign_language(emails.ATTEMPT.sub(" ", text))):
        return CallPerson(intent="foreign_language", details=[language])
    return None


def _settled(acts: list[Act], clauses: Sequence[Clause], context: Context) -> list[Act]:
    """A yes or a no is an act only if it settles what was asked. Otherwise it is talk."""
    question = context.question
    if context.is_at_summary or context.offer == "call_off":
        is_a_yes, is_a_no = _accepts_the_summary(acts, clauses, context), True
    else:
        is_a_yes = is_a_no = context.offer is not None
    if context.offer == "erase":  # only the gate's own yes erases
        acts = [replace(act, strength="weak") if isinstance(act, Accept) else act for act in acts]
    picks_the_only_one = question and len(question.choices) == 1 and not any(isinstance(act, Set) for act in acts)
    settled, has_thanks = [], any(act.intent in CLOSING for act in acts)
    for act in acts:
        if isinstance(act, Accept) and picks_the_only_one:
            act = Pick(option=1).instead_of(act, by="context")
        elif isinstance(act, Accept | Decline) and not (is_a_yes if isinstance(act, Accept) else is_a_no):
            only_acknowledges = isinstance(act, Accept) and act.strength != "firm" and has_thanks and not context.form
            act = Social(intent="remark" if only_acknowledges else act.intent).instead_of(
                act, by="gate" if context.is_at_summary else None
            )
        settled.append(act)
    return settled


def _accepts_the_summary(acts: Sequence[Act], clauses: Sequence[Clause], context: Context) -> bool:
    """A clear yes, beside nothing but plain questions and talk: no new value, condition, doubt or unread clause."""
    next_jobs = [(act.start, act.end) for act in acts if isinstance(act, Start) and act.mode in ("new", "another")]
    next_jobs = next_jobs if not any(isinstance(act, Start) and act.skill == context.subject for act in acts) else []
    acts = [act for act in acts if (act.start, act.end) not in next_jobs]
    clear = [(act.start, act.end) for act in acts if isinstance(act, Accept) and act.strength != "weak"]
    if not clear or any(isinstance(act, Set | Clear | Unknown) or act.intent not in _GO_WITH_A_YES for act in acts):
        return False
    if any(act.intent == "remark" and act.confidence < context.business.confidence_threshold for act in acts):
        return False
    if any(
        isinstance(act, Ask) and act.intent == FALLBACK and not looks_like_a_question(act.words.text) for act in acts
    ):
        return False
    asked = [(act.start, act.end) for act in acts if isinstance(act, Ask)]
    repeated = [act for act in acts if act.intent == "inform"]
    for clause in (clause for clause in clauses if clause.span not in clear + next_jobs):
        is_repeated = any(act.start <= clause.span[0] < act.end for act in repeated)
        names_a_value = clause.words.wanted(*VALUE_KINDS - {"number"}, "price", "tour")
        if (names_a_value and not is_repeated) or has_reservations(
            clause.words.text, is_a_question=clause.span in asked
        ):
            return False
    return True
