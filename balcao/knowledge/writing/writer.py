"""Ask for a draft, check it, and fall back on the owner's own words."""

from __future__ import annotations

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from balcao.business.knowledge import ExampleReply
from balcao.errors import ServiceError, ServiceRefused
from balcao.knowledge.articles import Passage
from balcao.knowledge.exchange import Answer
from balcao.knowledge.writing.drafts import Discarded, Draft, Verdict, check_against, parsed
from balcao.knowledge.writing.masking import Masks
from balcao.knowledge.writing.prompts import ABOUT_THE_CUSTOMER, CHECKING
from balcao.language.personal import Identity
from balcao.services.llm import LanguageModel

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Writer:
    llm: LanguageModel
    instructions: str
    examples: Sequence[ExampleReply] = ()
    customer: Sequence[str] = ()
    identity: Identity = field(default_factory=Identity)

    async def reword(self, question: str, passages: Sequence[Passage], quoted: Answer) -> Answer:
        """`quoted` is the passage itself, which is sent unless a draft passes every check."""
        try:
            return await self._checked_answer(question, passages, quoted.confidence)
        except Discarded as reason:
            logger.info("An LLM draft was discarded: %s", reason)
            return replace(quoted, how=f"llm_discarded:{reason}")
        except ServiceError as error:
            logger.warning("%s", error)
            return replace(
                quoted, how=f"llm_failed:{'refused' if isinstance(error, ServiceRefused) else 'unavailable'}"
            )

    async def _checked_answer(self, question: str, passages: Sequence[Passage], confidence: float) -> Answer:
        masks, public = Masks(), "\n".join(passage.titled for passage in passages)
        offered = {f"p{number}": passage for number, passage in enumerate(passages, 1)}
        request: dict[str, object] = {
            "passages": [
                {"id": id_, "title": masks.hide(p.title), "text": masks.hide(p.text)} for id_, p in offered.items()
            ],
            "examples": [{"question": masks.hide(e.question), "reply": masks.hide(e.reply)} for e in self.examples],
            "question": masks.hide_customer(question, self.identity, public),
        }
        instructions = masks.hide(self.instructions)
        if self.customer:
            request["customer"] = [masks.hide_customer(fact, self.identity, public) for fact in self.customer]
            instructions += ABOUT_THE_CUSTOMER
        draft = parsed(Draft, await self.llm.complete(instructions, _json(request)))
        if draft.answer is None:
            return Answer.abstention(confidence, "llm_no_answer")
        if not draft.sources:
            raise Discarded("no_source")
        if not set(draft.sources) <= set(offered):
            raise Discarded("unknown_source")
        cited = [offered[id_] for id_ in dict.fromkeys(draft.sources)]
        text = masks.restore(draft.answer).encode(errors="ignore").decode().strip()
        check_against("\n".join(passage.titled for passage in cited), text)
        claim = masks.hide(draft.answer.encode(errors="ignore").decode().strip())
        review = {"passages": [masks.hide(passage.titled) for passage in cited], "claim": claim}
        if not parsed(Verdict, await self.llm.complete(CHECKING, _json(review))).supported:
            raise Discarded("unconfirmed")
        references = tuple(dict.fromkeys(passage.reference for passage in cited))
        return Answer(text, cited[0].article, confidence, references, "llm")


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False).encode(errors="ignore").decode()
