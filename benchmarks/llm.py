"""What the checks let through from the LLM set in the environment: `python -m benchmarks.llm`."""

from __future__ import annotations

import asyncio
import sys
from collections import Counter
from pathlib import Path

from balcao.business import read_business
from balcao.clock import SystemClock
from balcao.evaluation.knowledge_sets import read_set
from balcao.knowledge.base import KnowledgeBase
from balcao.knowledge.exchange import Question
from balcao.services.llm import LanguageModel


async def main() -> None:
    llm = LanguageModel.from_environment() or sys.exit("Set LLM_BASE_URL and LLM_MODEL.")
    business = read_business(Path("business.yml"))
    knowledge = KnowledgeBase(Path("knowledge"), lambda: business, SystemClock(), llm)
    cases = read_set(Path("knowledge"), Path(__file__).with_name("demo") / "tuning.jsonl").cases
    outcomes: Counter[str] = Counter()
    for case in [case for case in cases if case.doc_id][::2]:
        answer = await knowledge.answer(Question(case.question))
        outcomes[answer.how] += 1
        if answer.how == "llm":
            print(f"{case.question} [{answer.source}] {answer.text}", flush=True)
    print(dict(outcomes.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
