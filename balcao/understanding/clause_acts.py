"""The act of one clause: the open form's values first, then what a skill can tell, then the classifier's intent."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.questions import looks_like_a_question
from balcao.language.spelling import respell
from balcao.language.statement import VALUE_KINDS, Span, Statement
from balcao.understanding.acts import (
    FALLBACK,
    Accept,
    Act,
    Ask,
    CallPerson,
    Cancel,
    Decline,
    Pick,
    Restart,
    Set,
    Social,
    Topic,
    Unknown,
    Withhold,
)
from balcao.understanding.assent import assent
from balcao.understanding.context import Context
from balcao.understanding.intents import FOR_THE_TEAM, GRIEVANCES, OUT_OF_SCOPE, QUESTIONS, SMALL_TALK
from balcao.understanding.skill import Clause, SkillReader, Values

TOPIC_OF: dict[str, Topic] = {
    "ask_question": "general", "ask_price": "price", "find_product": "product", "ask_offers": "product",
    "ask_why": "why", "bot_challenge": "bot", "ask_menu": "menu", "ask_repeat": "repeat", "payment_done": "payment",
    "resend_pix": "pix", "privacy_show": "data", "privacy_erase": "erasure", "running_late": "late",
}  # fmt: skip
_CALLS_A_PERSON = FOR_THE_TEAM | {"request_human", "emergency"}
_HARD_TO_TAKE_BACK = _CALLS_A_PERSON | {"cancel", "restart", "hesitate", "goodbye"}
_MAY_BE_A_YES = SMALL_TALK | {FALLBACK, "affirm", "inform", "resend_pix", "payment_done"}
_STATEMENTS = SMALL_TALK | {"complain", "payment_done"}
_SHAPED_LIKE_A_QUESTION, _ABOUT_SOMETHING_ELSE = 0.4, 0.6
_LONGEST_PROBED = 400
_CANCELS = r"(?:can[cs]el|desmarc|desist|estorn|reembols)\w*"
_CANCELLED = re.compile(
    rf"\b(?:{_CANCELS}|esquec\w*|nao (?:\w+ ){{1,2}}mais)(?: (?:ai|aqui|so|logo|tambem|por favor|para mim|de))*"
    r"(?: (?:d?[oa]s?|d?(?:ess[ae]|est[ae]|aquel[ae])s?|meus?|minhas?|noss[oa]s?|uma?))+"
    r" (?!(?:por|ai|aqui|para|e|que|mesm[oa]|nao|entao|de|porque)\b)(?P<what>[a-z]+)"
)
_ANY_REQUEST = ("book_suite",)  # also "quero reservar", which names no suite
_ANY_BOOKING = r"reservas?|agendamento|horario|vaga|ida"


class ClauseReader:
    """`skills` are those that are switched on."""

    def __init__(self, skills: Sequence[SkillReader], all_skills: Sequence[SkillReader], context: Context) -> None:
        self.open = next((skill for skill in skills if skill.form == context.form), None)
        self.skills = sorted(skills, key=lambda skill: (skill is not self.open, skill.rank))
        self._values: dict[tuple[str, str, bool, bool], Values] = {}
        self._all, self.context = all_skills, context

    @property
    def alike(self) -> list[set[str]]:
        jobs = [{*skill.requests, *skill.intents, "inform"} for skill in self.skills]
        late_or_wrong = [{*GRIEVANCES, *skill.requests} for skill in self.skills if skill.hears_grievances]
        is_asking = self.context.is_at_summary or self.context.offer
        return [*jobs, *late_or_wrong, *([] if is_asking else [{*SMALL_TALK, "affirm", "hesitate"}])]

    def named(self, name: str) -> SkillReader:
        return next(skill for skill in self._all if skill.skill == name)

    def probe(self, skill: SkillReader, words: Statement) -> Values:
        """What some words would give a skill. Their start is enough to tell whether they are its values."""
        values = self.values(skill, words.only([(0, _LONGEST_PROBED)]))
        return values if len(words.text) <= _LONGEST_PROBED else replace(values, are_all=False)

    def values(self, skill: SkillReader, words: Statement) -> Values:
        if (key := (skill.skill, words.text, words.objects, words.requests)) not in self._values:
            self._values[key] = skill.values(words, self.context)
        return self._values[key]

    def is_all_data(self, words: Statement) -> bool:
        """As a pasted address is. It is not cut, since its pieces would tell less than the whole."""
        values = self.probe(self.open, words) if self.open and "?" not in words.text else None
        return values is not None and values.are_certain and values.are_all

    def act(self, clause: Clause, takers: Sequence[SkillReader], is_beside_data: bool) -> Act:
        """A `Start` of one of the `takers` marks the clause as its values."""
        act: Act | None = (self._yes(clause) if self.open or self.context.offer else None) or self._pick(clause)
        by = clause.guess.by
        if (
            isinstance(act, Accept)
            and self.open
            and self.context.offer == "human"
            and self.open.is_asked_for(clause.words)
        ):
            act, by = Decline(), "context"  # "tá bom, pode reservar" wants no person
        if self.open and self.open.is_refused_by(clause.words):
            act, by = Cancel(what=self.open.skill, is_named=True), "grammar"
        if act is None and (taker := next((s for s in takers if self._takes(s, clause, is_beside_data)), None)):
            act, by = taker.start(clause), by if clause.intent in (*taker.requests, "inform") else "grammar"
        for skill in self.skills if act is None else ():
            if act := skill.read(clause, self.context):
                by = f"{skill.skill}, in context"
                break
        act = act or self._yes(clause) or self._by_intent(clause, takers)
        is_guessed = by == clause.guess.by or clause.is_trusted
        act = replace(act, start=clause.span[0], end=clause.span[1], by=by)
        act = replace(act, confidence=clause.guess.confidence) if is_guessed and by != "grammar" else act
        if isinstance(act, Ask):
            detail = None if isinstance(act, Unknown) else act.detail or clause.detail
            return replace(act, words=clause.words, detail=detail, job=clause.job)
        return replace(act, words=clause.words) if isinstance(act, CallPerson) else act

    def _yes(self, clause: Clause) -> Accept | None:
        """At a summary, asking for the job or for its Pix is a yes too."""
        own = self.open.requests[:1] if self.open and self.context.is_at_summary else ()
        has_values = clause.words.wanted(*VALUE_KINDS, "tour")
        if clause.intent not in ({*_MAY_BE_A_YES, *own} if own else {"affirm"} if has_values else {"affirm", FALLBACK}):
            return None
        if strength := assent(clause.words, clause.guess.chance("affirm", *(("resend_pix", *own) if own else ()))):
            return Accept(strength=strength)
        return Accept() if clause.intent == "affirm" and (self.open or self.context.offer) else None

    def _pick(self, clause: Clause) -> Pick | None:
        """From a list that no form has shown. A form's own list gives values."""
        question = self.context.question
        choice = question.picked(clause.words) if question and clause.intent in ("inform", FALLBACK) else None
        is_a_label = question and any(fold(each.label) == fold(clause.words.text) for each in question.choices)
        choice = choice or (question.picked(clause.words) if question and is_a_label else None)
        if not (question and choice and choice.action):
            return None
        spans = [] if is_a_label else spans_beside_a_pick(clause.words)
        return Pick(option=question.choices.index(choice) + 1, words=clause.words.only(spans))

    def _takes(self, skill: SkillReader, clause: Clause, is_beside_data: bool) -> bool:
        """The surer the classifier is of something else, the more evidence the values need."""
        intent = clause.intent
        values = self.probe(skill, replace(clause.words, objects=intent == "deny"))
        if intent in (*skill.requests, "change_booking", *_ANY_REQUEST * skill.books):
            return not any(other.names(clause.words) for other in self.skills if other is not skill)
        if skill is not self.open and skill.goes_with_a_request(clause):
            return True
        asked = self.context.asked or ""
        answers = any(isinstance(act, Set) and asked.endswith(act.field) for act in values.acts)
        if values.are_all and (answers or len(values.acts) > 1) and not clause.has_a_question_mark:
            return intent not in _HARD_TO_TAKE_BACK or values.are_certain  # "ponto de encontro" sounds like a question
        if intent in _HARD_TO_TAKE_BACK or intent in TOPIC_OF:
            return values.are_certain and (values.are_all or intent in QUESTIONS)
        if intent == "inform" or values.are_certain or values.are_all or is_beside_data:
            return values.are_found
        if intent == FALLBACK:
            elsewhere = clause.guess.chance(OUT_OF_SCOPE, "hesitate", *QUESTIONS, *GRIEVANCES)
            return values.are_found and elsewhere <= _ABOUT_SOMETHING_ELSE
        return answers and (intent == "remark" or (skill.books and self._praises_its_answer(clause)))

    def _praises_its_answer(self, clause: Clause) -> bool:
        """As "às 10 fica excelente" does. Thanks are full of todays, marks and names that answer nothing."""
        words, question = clause.words, self.context.question
        today = self.context.written_at.date().isoformat()
        if words.wanted("number", "guest_name") or any(each.value == today for each in words.wanted("day")):
            return False
        has_an_answer = words.wanted(*VALUE_KINDS - {"day_part"}) or (question and question.choices)
        return clause.intent in ("praise", "thanks") and bool(has_an_answer)

    def _by_intent(self, clause: Clause, takers: Sequence[SkillReader]) -> Act:
        intent, guess = clause.intent, clause.guess
        owner = next((skill for skill in self._all if intent in (*skill.requests, *skill.intents)), None)
        says_it_was_sent = intent in ("payment_done", "refer_back") and not has_cue(clause.words.text, "paid", "code")
        if says_it_was_sent and self.context.follows_a_report:
            return Social(intent="remark")  # "já mandei", of what the report asked for
        if owner and owner not in self.skills:
            return Ask(intent="ask_question", topic=TOPIC_OF.get(intent, "general"))
        if owner and intent in owner.requests:
            return owner.start(clause)
        if intent in TOPIC_OF:
            return Ask(intent=intent, topic=TOPIC_OF[intent])
        if intent in _CALLS_A_PERSON:
            is_asked = clause.has_a_question_mark or has_cue(clause.words.text, "question")
            return CallPerson(intent=intent, may_be_answered=is_asked or intent not in GRIEVANCES)
        if intent == "cancel":
            return self._cancel(clause.words)
        if intent in ("restart", "deny"):
            return Restart() if intent == "restart" else Decline()
        if intent in ("cannot_answer", "refer_back") and self.open:
            return Withhold(excuse="lacks_it" if intent == "cannot_answer" else "gave_it_before")
        if intent in SMALL_TALK or intent in ("hesitate", "affirm", "cannot_answer"):
            return Social(intent="hesitate" if intent == "cannot_answer" else intent)
        if intent == "inform" and takers and not clause.has_a_question_mark:
            return takers[0].start(clause)
        if intent == "inform" and clause.guess.by == "grammar" and clause.words.wanted("number"):
            return Ask(intent="ask_menu", topic="menu")
        is_to_us = guess.chance(OUT_OF_SCOPE) < _ABOUT_SOMETHING_ELSE or self.context.follows_an_answer
        if (is_to_us and looks_like_a_question(clause.words.text)) or guess.chance(
            *QUESTIONS
        ) >= _SHAPED_LIKE_A_QUESTION:
            return Ask(intent=FALLBACK)
        jobs = (job for skill in self.skills for job in skill.requests)
        return Unknown(is_searched=guess.chance(*jobs, *_STATEMENTS) < _ABOUT_SOMETHING_ELSE)

    def _cancel(self, words: Statement) -> Cancel:
        """Of what it names, or else of the subject in hand. A Pix is not withdrawn for "cancela o banho"."""
        plain, context = fold(respell(words.text)), self.context
        cancel = Cancel(is_explicit=bool(re.search(rf"\b{_CANCELS}", plain)), is_named=True)
        if skill := next((each for each in reversed(self._all) if each.names(words)), None):
            return replace(cancel, what=skill.skill if skill.has_what_is_named(words, context) else "other")
        if (named := _CANCELLED.search(plain)) and not re.fullmatch(_ANY_BOOKING, named["what"]):
            return replace(cancel, what="other")
        in_hand = self.open or next((each for each in self.skills if each.skill == context.subject), None)
        is_of_a_booking = re.search(rf"\b(?:{_ANY_BOOKING})\b", plain) and not (in_hand and in_hand.books)
        return replace(cancel, what=in_hand.skill if in_hand and not is_of_a_booking else None, is_named=False)


def spans_beside_a_pick(words: Statement) -> list[Span]:
    """Of the values that say more than which one it is. Two words, as in "a segunda", say nothing else."""
    values = words.wanted(*VALUE_KINDS - {"number", "suite"}) if len(words.text.split()) > 2 else []
    return sorted({(each.start, each.end) for each in values})
