"""Answer a question from the owner's articles, or not at all."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from pathlib import Path

from balcao.business import Business
from balcao.clock import Clock
from balcao.knowledge.articles import slug
from balcao.knowledge.excerpt import excerpt
from balcao.knowledge.exchange import Answer, Question
from balcao.knowledge.library import Library
from balcao.knowledge.names import without_own_names, without_the_destination
from balcao.knowledge.search.lookup import Finding, Lookup
from balcao.knowledge.writing import Writer
from balcao.knowledge.writing.examples import nearest_examples
from balcao.knowledge.writing.prompts import writing_instructions
from balcao.services.llm import LanguageModel

PASSAGES_OFFERED = 3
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
        return list(self._library.folder.problems)

    def refresh(self) -> None:
        """Blocks until the encoder is loaded and the folder is indexed."""
        self._library.refresh(_disabled(self._business()))

    async def answer(self, question: Question) -> Answer:
        business = self._business()
        findings = await asyncio.to_thread(self._findings, question, business)
        if not findings:
            return Answer.abstention(0.0, "no_articles")
        confidence = min(finding.confidence for finding in findings)
        if confidence < business.confidence_threshold:
            return Answer.abstention(confidence, "below_threshold")
        best = [finding.matches[0].passage for finding in findings]
        text = "\n\n".join(excerpt(finding.matches[0].passage, finding.query) for finding in findings)
        quoted = Answer(text, best[0].article, confidence, tuple(p.reference for p in best), "passage")
        if self._llm is None or any(passage.whole for passage in best):
            return quoted
        asked = f"{question.previous}\n{question.text}" if findings[0].follows_up else question.text
        others = [m.passage for f in findings for m in f.matches[1:] if m.confidence >= LEAST_OFFERED_CONFIDENCE]
        examples = await asyncio.to_thread(nearest_examples, asked, business.knowledge.example_replies)
        today = self._clock.now().astimezone(business.zone).date()
        instructions, identity = writing_instructions(business, question.stage, today), question.identity()
        writer = Writer(self._llm, instructions, examples, question.customer, identity)
        return await writer.reword(asked, list(dict.fromkeys(best + others))[:PASSAGES_OFFERED], quoted)

    def _findings(self, question: Question, business: Business) -> list[Finding]:
        index = self._library.current(_disabled(business))
        if index is None:
            return []
        preferences = {slug(context): names for context, names in business.knowledge.preferred_packages.items()}
        preferred = [slug(name) for name in preferences.get(slug(question.context or ""), [])]
        text, previous = (without_own_names(each or "", business) for each in (question.text, question.previous))
        lookup = Lookup(index, business.confidence_threshold, preferred)
        findings, anywhere = lookup.findings(text, previous), without_the_destination(text)
        is_unanswered = min(finding.confidence for finding in findings) < business.confidence_threshold
        return lookup.findings(anywhere, previous) if is_unanswered and anywhere != text else findings


def _disabled(business: Business) -> frozenset[str]:
    return frozenset(map(slug, business.knowledge.disabled_packages))
