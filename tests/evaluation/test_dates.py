from __future__ import annotations

import json
from pathlib import Path

import pytest

from balcao.evaluation.dates import judge, load, report

Row = tuple[str, str, list[str]]


def write(folder: Path, *rows: Row) -> Path:
    file = folder / "dates.jsonl"
    records = (
        {
            "text": text,
            "reference": None if kind == "time" else "2027-03-10T14:00:00",
            "type": kind,
            "values": values,
        }
        for text, kind, values in rows
    )
    file.write_text("\n".join(map(json.dumps, records)))
    return file


@pytest.mark.parametrize(
    ("row", "verdict"),
    [
        (("chego sexta", "date", ["2027-03-05", "2027-03-12"]), "right"),
        (("chego às nove", "time", ["09:00:00", "21:00:00"]), "right"),
        (("hoje meia-noite", "datetime", ["2027-03-11 00:00:00"]), "right"),
        (("daqui meia hora", "datetime", ["2027-03-10 14:30:00"]), "right"),
        (("chego às nove", "time", ["09:00:00"]), "offered"),
        (("chego quarta", "date", ["2027-03-10", "2027-03-17"]), "offered"),
        (("qualquer dia", "date", ["2027-03-12"]), "unread"),
        (("amanhã no almoço", "datetime", ["2027-03-11 12:00:00"]), "unread"),
        (("chego sexta", "date", ["2027-03-19"]), "misread"),
        (("amanhã às nove", "datetime", ["2027-03-12 09:00:00"]), "misread"),
        (("até sexta", "date", ["2027-03-12"]), "misread"),
    ],
)
def test_verdicts(tmp_path: Path, row: Row, verdict: str) -> None:
    [case] = load(write(tmp_path, row))
    assert judge(case) == verdict


@pytest.mark.parametrize(
    ("text", "brazilian"),
    [
        ("9pm", False),
        ("21:00:05", False),
        ("3/25", False),
        ("2027-03-25", False),
        ("25/03/2027 amanhã", True),
    ],
)
def test_foreign_forms_are_told_by_rule(tmp_path: Path, text: str, brazilian: bool) -> None:
    [case] = load(write(tmp_path, (text, "date", [])))
    assert case.brazilian == brazilian


def test_the_report_counts_all_rows_and_brazilian_ones(tmp_path: Path) -> None:
    file = write(tmp_path, ("amanhã", "date", ["2027-03-11"]), ("3/25", "date", ["2027-03-25"]))
    everything, brazilian = (" ".join(line.split()) for line in report(file).splitlines()[1:3])
    assert everything == "All rows 2 1 (50.0%) 1 (50.0%) 0 (0.0%)"
    assert brazilian == "Forms a Brazilian would type 1 1 (100.0%) 0 (0.0%) 0 (0.0%)"
