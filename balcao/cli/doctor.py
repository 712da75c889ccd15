"""`balcao doctor`: every check at once, then the changes that the owner asks for."""

from __future__ import annotations

import argparse
import asyncio
import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence

from balcao.cli.terminal import agrees_to, answer_to
from balcao.cli.training import model_path
from balcao.doctor.checks import checks_of
from balcao.doctor.findings import Check, Finding, Offer
from balcao.errors import BalcaoError
from balcao.settings import Settings
from balcao.skills.config import doctor_flags

_MARKS = {"fine": "✓", "warning": "!", "problem": "✗"}


def doctor(options: argparse.Namespace) -> None:
    logging.getLogger("balcao").addHandler(logging.NullHandler())  # the readers log what the findings say
    model = model_path()
    if options.data:
        os.environ["BALCAO_DATA"] = str(options.data)
    given = [flag for flag in doctor_flags() if getattr(options, flag.name) not in (None, False)]
    checks = list(checks_of(Settings.load(), model, [flag.name for flag in given]))
    results = list(zip(checks, asyncio.run(_run(checks)), strict=True))
    for check, findings in results:
        _show(check, findings)
    levels = Counter(each.level for check, findings in results for each in _after_offers(check, findings, options))
    for flag in given:
        if flag.if_not_offered and not _was_offered(flag.name, results):
            print(_MARKS["problem"], flag.if_not_offered)
            levels["problem"] += 1
    print(f"\nProblemas: {levels['problem']}. Avisos: {levels['warning']}.")
    if levels["problem"]:
        raise SystemExit(1)


async def _run(checks: Sequence[Check]) -> list[list[Finding]]:
    return await asyncio.gather(*(check.run() for check in checks))


def _show(check: Check, findings: Sequence[Finding]) -> None:
    for finding in findings:
        print(f"{_MARKS[finding.level]} {check.subject}: {finding.text}")
        if finding.fix:
            print(f"    {finding.fix}")


def _after_offers(check: Check, findings: Sequence[Finding], options: argparse.Namespace) -> Iterator[Finding]:
    for finding in findings:
        if finding.offer is None or (answer := _consent(finding.offer, options)) is None:
            yield finding
            continue
        try:
            outcome = [Finding("fine", asyncio.run(finding.offer.apply(answer)))]
        except BalcaoError as error:
            outcome = check.explain(error)
        _show(check, outcome)
        yield from outcome


def _consent(offer: Offer, options: argparse.Namespace) -> str | None:
    """None for no. Otherwise the value that the change needs, if it needs one."""
    if (flag := getattr(options, offer.flag)) not in (None, False):
        return flag if isinstance(flag, str) else ""
    if not agrees_to(f"\n{offer.question}"):
        return None
    return (answer_to(offer.asks_for) or None) if offer.asks_for else ""


def _was_offered(flag: str, results: Sequence[tuple[Check, list[Finding]]]) -> bool:
    return any(each.offer and each.offer.flag == flag for _, findings in results for each in findings)
