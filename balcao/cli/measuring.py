"""`balcao eval`, for the parts that need no Rasa model."""

from __future__ import annotations

import argparse

from balcao.evaluation import dates as date_evaluation
from balcao.evaluation import knowledge as knowledge_evaluation


def dates(options: argparse.Namespace) -> None:
    print(date_evaluation.report(options.file))


def knowledge(options: argparse.Namespace) -> None:
    print(knowledge_evaluation.report(options.documents, options.questions, options.missing, options.seed))
