"""`balcao eval`, for the parts that need no Rasa model."""

from __future__ import annotations

import argparse

from balcao.evaluation import dates as date_evaluation


def dates(options: argparse.Namespace) -> None:
    print(date_evaluation.report(options.file))
