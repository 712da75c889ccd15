"""Questions for an owner at a terminal. With no terminal, nothing is asked."""

from __future__ import annotations

import sys


def is_interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def answer_to(question: str, usual: str = "") -> str:
    if not is_interactive():
        return usual
    try:
        return input(f"{question} [{usual}] " if usual else f"{question} ").strip() or usual
    except EOFError:
        return usual


def agrees_to(question: str) -> bool:
    return answer_to(f"{question} (s/N)").lower() in ("s", "sim", "y", "yes")
