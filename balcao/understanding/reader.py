"""Read a message, once: its candidates, its clauses, the acts of each in context, and then the gates."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from balcao.brazil import emails
from balcao.brazil.email_amendments import amended
from balcao.business import Business
from balcao.language import typos
from balcao.language.statement import Entity, Span, Statement
from balcao.language.words import MAX_CHARACTERS
from balcao.understanding import gates
from balcao.understanding.acts import Act
from balcao.understanding.assent import without_looking_ahead
from balcao.understanding.candidates import extract_entities, has_no_words, is_only_values
from balcao.understanding.clause_acts import ClauseReader
from balcao.understanding.context import Context
from balcao.understanding.details import detail_of
from balcao.understanding.intents import Guess, decide, in_context, is_trusted
from balcao.understanding.leading import leading_act
from balcao.understanding.message import Message
from balcao.understanding.message_acts import join_acts
from balcao.understanding.models import Models
from balcao.understanding.privacy import without_unfounded_guesses
from balcao.understanding.rejoining import ONLY_VALUES, rejoined
from balcao.understanding.sentiments import NEUTRAL, UPSET, judge
from balcao.understanding.skill import Clause, SkillReader

_WEIGHT_OF_CLARITY, _LEAST_CLARITY = 3.0, 0.3
_LONG_RUN = 40  # words
_CALM = Guess(NEUTRAL, 1.0)


@dataclass(frozen=True)
class Reading:
    """`guess` is what was made of the message as a whole, before the gates."""

    message: Message
    confidence: float
    entities: Sequence[Entity]
    guess: Guess
    sentiment: Guess


class Reader:
    def __init__(
        self, models: Models, skills: Sequence[SkillReader], is_a_fact: Callable[[str, Business], bool]
    ) -> None:
        """`is_a_fact` knows the phrases in which customers tell of themselves, the owner's own included."""
        self._models, self._skills, self._is_a_fact = models, skills, is_a_fact

    def read(self, text: str, context: Context) -> Reading:
        """A correction of a part of an e-mail address is read as the whole new address."""
        if not ((known := context.email_in_hand) and (address := amended(known, text))):
            return self._read(text, context)
        reading = self._read(address, context)
        acts = tuple(replace(act, start=0, end=len(text)) for act in reading.message.acts)
        return replace(reading, message=replace(reading.message, acts=acts), entities=())

    def _read(self, text: str, context: Context) -> Reading:
        switched_on = context.business.enabled_skills
        enabled = [skill for skill in self._skills if skill.skill in switched_on or skill.form == context.form]
        reader = ClauseReader(enabled, self._skills, context)
        text = emails.written_out(text[:MAX_CHARACTERS])
        words = self._with_candidates(without_looking_ahead(text) if context.is_at_summary else text, enabled, context)
        whole, clauses, sentiment = self._clauses(words, reader, context)
        for skill in enabled if whole.guess.by != "gate" else ():
            whole, clauses = skill.reconsider(whole, clauses, context, self._guesses)
        acts, statement = join_acts(whole, clauses, reader, context)
        for skill in enabled:
            if reread := skill.reread(acts, whole, context):
                acts, statement = _with_what_is_left(reread[0], words.text), reread[1]
        acts = gates.apply(acts, whole, clauses, sentiment, context)
        leading = leading_act(acts, context)
        message = Message(leading.intent, tuple(acts), statement, sentiment.intent == UPSET)
        return Reading(message, leading.confidence, words.entities, whole.guess, sentiment)

    def _guesses(self, texts: Sequence[str]) -> list[Guess]:
        return [decide(self._models.classify([Statement(text)])[0].intents) for text in texts]

    def _with_candidates(self, text: str, skills: Sequence[SkillReader], context: Context) -> Statement:
        """Nothing is looked for inside an e-mail address, nor a day inside "Museu do Amanhã"."""
        rest = emails.ATTEMPT.sub(lambda address: "x" * len(address[0]), text)
        names = [name for skill in skills for name in skill.candidates(rest)]
        for name in names:
            rest = rest[: name.start] + "x" * (name.end - name.start) + rest[name.end :]
        found = [*names, *extract_entities(rest, context.business, context.written_at)]
        return Statement(text, tuple(sorted(found, key=lambda entity: entity.start)))

    def _clauses(self, words: Statement, reader: ClauseReader, context: Context) -> tuple[Clause, list[Clause], Guess]:
        """No model runs on a message that the grammars account for."""
        everything = (0, len(words.text))
        if known := _known(words, reader):
            whole = Clause(everything, words, known, is_trusted=known.confidence > 0)
            return whole, [whole], _CALM
        cuttings = self._models.cutter.cuttings(words.text, words.entities)
        spans = list(dict.fromkeys([everything, *(span for cutting in cuttings for span in cutting.spans)]))
        parts = [words.only([span]) for span in spans]
        classified = self._models.classify(parts)
        threshold, read = context.business.confidence_threshold, dict[Span, Clause]()
        for span, part, (probabilities, _, details) in zip(spans, parts, classified, strict=True):
            is_a_tail = "?" in part.text and words.text[: span[0]].rstrip()[-1:].isalnum()  # of "tem cozinha 24h?"
            guess = (None if is_a_tail else _plain(part)) or decide(without_unfounded_guesses(part.text, probabilities))
            guess = in_context(guess, threshold, reader.alike)
            if guess.confidence < threshold and not context.form and self._is_a_fact(part.text, context.business):
                guess = Guess("remark", 1.0, {"remark": 1.0}, "grammar")
            read[span] = Clause(
                span, part, guess, is_trusted(guess.intent, guess.confidence, threshold), detail_of(details)
            )
        best = max(cuttings, key=lambda cutting: cutting.log_odds + sum(_clarity(read[span]) for span in cutting.spans))
        clauses = rejoined([read[span] for span in best.spans], words)
        if read[everything].detail == "budget" and [each.entity for each in words.entities] == ["price"]:
            clauses = [read[everything]] if read[everything].intent == "ask_price" else clauses  # "tenho 100, dá?"
        return read[everything], clauses, Guess(*judge(classified[0].sentiments))


def _with_what_is_left(acts: list[Act], text: str) -> list[Act]:
    """A skill that reads a message again may pass over words that say nothing to it. Each joins the nearest act."""
    for word in re.finditer(r"\w+", text):
        gaps = [max(act.start - word.end(), word.start() - act.end) for act in acts]
        if min(gaps, default=-1) >= 0:
            near = acts[gaps.index(min(gaps))]
            start, end = min(near.start, word.start()), max(near.end, word.end())
            acts = [
                replace(act, start=start, end=end) if (act.start, act.end) == (near.start, near.end) else act
                for act in acts
            ]
    return acts


def _clarity(clause: Clause) -> float:
    """Where the cutter is in doubt, the classifier decides: a wrong cut leaves clauses that it is unsure of."""
    return _WEIGHT_OF_CLARITY * math.log(max(clause.guess.confidence, _LEAST_CLARITY))


def _known(words: Statement, reader: ClauseReader) -> Guess | None:
    if gates.is_a_command(words.text):
        return Guess("ask_question", 0.0, by="gate")
    if _is_nonsense(words.text):
        return Guess("ask_question", 0.0)
    return _plain(words) or (ONLY_VALUES if reader.is_all_data(words) else None)


def _is_nonsense(text: str) -> bool:
    """A long run of what are no words costs the models the most, and tells them nothing."""
    long_words = re.findall(r"[^\W\d_]{5,}", text)
    return len(long_words) >= _LONG_RUN and sum(map(typos.is_a_word, long_words)) < len(long_words) / 10


def _plain(words: Statement) -> Guess | None:
    if has_no_words(words.text):
        return Guess("chatter", 1.0, {"chatter": 1.0}, "grammar")
    return ONLY_VALUES if is_only_values(words) else None
