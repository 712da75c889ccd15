"""Answer a question from the owner's articles, or not at all."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from balcao.brazil.text import fold
from balcao.business import Business
from balcao.clock import Clock
from balcao.knowledge.articles import Passage, slug
from balcao.knowledge.exchange import Answer, Question, Suggestion
from balcao.knowledge.library import Library
from balcao.knowledge.names import may_be_about, suite_named, without_own_names, without_the_destination
from balcao.knowledge.search import cues
from balcao.knowledge.search.index import Match
from balcao.knowledge.search.lookup import PLAUSIBLE, Finding, Lookup
from balcao.knowledge.search.query import telling_words
from balcao.knowledge.search.rows import NAMED, rows_described
from balcao.knowledge.writing import Writer
from balcao.knowledge.writing.examples import nearest_examples
from balcao.knowledge.writing.prompts import writing_instructions
from balcao.services.llm import LanguageModel

PASSAGES_OFFERED = 3
SAME_QUESTION = 0.85  # a cosine
LEAST_OFFERED_CONFIDENCE = 0.2


class KnowledgeBase:
    def __init__(
        self,
        folder: Path,
        business: Callable[[], Business],
        clock: Clock,
        llm: LanguageModel | None = None,
        cache: Path | None = None,
    ) -> None:
        self._library = Library(folder, cache)
        self._business = business
        self._clock = clock
        self._llm = llm

    @property
    def problems(self) -> list[str]:
        """The files that could not be read at the last look, each with the cause."""
        return self._library.problems

    @property
    def has_an_llm(self) -> bool:
        """Without one, a question's stage and what is known of its customer change nothing."""
        return self._llm is not None

    def refresh(self) -> None:
        """Blocks until the encoder is loaded and the folder is indexed."""
        self._library.refresh(_disabled(self._business()))

    async def answer(self, question: Question) -> Answer:
        business = self._business()
        findings = await asyncio.to_thread(self._findings, question, business)
        if not findings:
            return Answer.abstention(0.0, "no_articles")
        confidence = min(finding.confidence for finding in findings)
        if question.must_be_the_owners and not _is_the_owners(findings[0]):
            return Answer.abstention(0.0, "below_threshold")
        if confidence < business.confidence_threshold:
            plausible = [] if question.must_be_the_owners else findings[0].plausible
            return Answer.abstention(confidence, "below_threshold", _suggestions(plausible))
        best = [finding.matches[0].passage for finding in findings]
        quoted = Answer(_joined(best), best[0].article, confidence, tuple(p.reference for p in best), "passage")
        quoted = replace(quoted, rows=_names_of_rows(best))
        if len(findings) == 1 and _could_mislead(findings[0]):
            quoted = replace(quoted, text=f"*{best[0].title}*\n{quoted.text}")
        if self._llm is None or question.must_be_the_owners or any(passage.is_literal for passage in best):
            return quoted
        asked = f"{question.previous}\n{question.text}" if findings[0].follows_up else question.text
        others = [m.passage for f in findings for m in f.matches[1:] if m.confidence >= LEAST_OFFERED_CONFIDENCE]
        examples = await asyncio.to_thread(nearest_examples, asked, business.knowledge.example_replies)
        today = self._clock.now().astimezone(business.zone).date()
        instructions = writing_instructions(business, question.stage, today)
        identity = await asyncio.to_thread(question.identity)
        writer = Writer(self._llm, instructions, examples, question.customer, identity)
        offered = [replace(passage, text=passage.answer) for passage in dict.fromkeys(best + others)]
        return await writer.reword(asked, offered[:PASSAGES_OFFERED], quoted)

    async def sources_for(self, question: Question) -> list[str]:
        """Of the passages that would answer it. No LLM is called."""
        business = self._business()
        findings = await asyncio.to_thread(self._findings, question, business)
        is_answered = all(finding.confidence >= business.confidence_threshold for finding in findings)
        return [finding.matches[0].passage.reference for finding in findings if is_answered]

    def prices_of(self, values: str, labels: str) -> Answer:
        """The rows of a price table that a form's values name."""
        index = self._library.current(_disabled(self._business())) if self._business().skills.knowledge else None
        if not (rows := rows_described(index, values, labels) if index else []):
            return Answer.abstention(0.0, "below_threshold")
        sources = tuple(row.reference for row in rows)
        return Answer(_joined(rows), rows[0].article, NAMED, sources, "passage", rows=_names_of_rows(rows))

    def passages(self) -> Sequence[Passage]:
        index = self._library.current(_disabled(self._business())) if self._business().skills.knowledge else None
        return index.passages if index else ()

    async def suggested(self, key: str) -> Answer:
        """The answer behind a suggestion, unless it has been edited or removed since."""
        index = await asyncio.to_thread(self._library.current, _disabled(self._business()))
        passage = next((each for each in index.passages if each.key == key), None) if index else None
        if passage is None:
            return Answer.abstention(0.0, "below_threshold")
        return Answer(
            passage.answer, passage.article, 1.0, (passage.reference,), "picked", rows=_names_of_rows([passage])
        )

    def _findings(self, question: Question, business: Business) -> list[Finding]:
        """Of the first way to put it that is answered, or else of the one that came closest."""
        index = self._library.current(_disabled(business))
        if index is None:
            return []
        preferences = {slug(context): names for context, names in business.knowledge.preferred_packages.items()}
        preferred = [slug(name) for name in preferences.get(slug(question.context or ""), [])]
        suite = suite_named(question.text, business) or business.suite(question.in_hand)
        lookup = Lookup(index, business.confidence_threshold, preferred, partial(may_be_about, suite, business))
        text, previous = (without_own_names(each or "", business) for each in (question.text, question.previous))
        named = [without_own_names(question.text, business, keep=suite)] if suite else []
        tried = []
        for wording in dict.fromkeys([text, *named, without_the_destination(text)]):
            tried.append(lookup.findings(wording, previous))
            if tried[-1][0].confidence >= business.confidence_threshold:
                break
        return max(tried, key=lambda findings: findings[0].confidence)


def _names_of_rows(passages: list[Passage]) -> tuple[str, ...]:
    return tuple(each.row for each in passages) if all(each.is_a_row for each in passages) else ()


def _joined(passages: list[Passage]) -> str:
    """Rows of one table share its heading."""
    heading, _, rest = passages[0].answer.partition("\n")
    if rest and all(each.is_a_row and each.answer.startswith(f"{heading}\n") for each in passages):
        return heading + "".join(each.answer.removeprefix(heading) for each in passages)
    are_lines = all(each.is_a_row and "\n" not in each.answer for each in passages)
    return ("\n" if are_lines else "\n\n").join(each.answer for each in passages)


def _could_mislead(finding: Finding) -> bool:
    """The "Não" to the owner's "Atendem moto?" would seem to answer a question that only comes near it."""
    passage, asked = finding.matches[0].passage, finding.query.words
    if not (passage.title.endswith("?") and cues.OPENS_WITH_YES_OR_NO.match(fold(passage.answer))):
        return False
    written = [word for word in telling_words(passage.title) if not word.aspect]
    is_in_other_words = not all(any(word.keys & other.keys for other in asked) for word in written)
    return is_in_other_words and finding.matches[0].scored.to_heading < SAME_QUESTION


def _is_the_owners(finding: Finding) -> bool:
    """It reads like a question that they wrote, and not only like a title or a row of a table."""
    if not finding.matches:
        return False
    scored = finding.matches[0].scored
    if scored.heading not in scored.passage.questions and not cues.ASKS.search(fold(scored.heading)):
        return False
    asked, written = finding.query.subjects, [word for word in telling_words(scored.heading) if not word.vague]
    shared = sum(any(word.keys & other.keys for other in asked) for word in written)
    return scored.to_heading >= SAME_QUESTION or (shared > len(written) / 2 and shared >= min(2, len(asked)))


def _suggestions(matches: list[Match]) -> tuple[Suggestion, ...]:
    by_label: dict[str, Suggestion] = {}
    for match in matches:
        passage, is_close = match.passage, match.relatedness >= PLAUSIBLE
        by_label.setdefault(
            passage.label, Suggestion(passage.article, passage.reference, passage.key, passage.label, is_close)
        )
    return tuple(by_label.values())


def _disabled(business: Business) -> frozenset[str]:
    return frozenset(map(slug, business.knowledge.disabled_packages))
