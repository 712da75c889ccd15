"""What a log record may say. Libraries write senders, texts and addresses into their messages and exceptions."""

from __future__ import annotations

import ast
import linecache
import logging
import re
import traceback
from collections.abc import Mapping
from functools import cache
from typing import Any

from balcao.errors import BalcaoError

_OURS = ("balcao", "actions", "rasa_sdk_plugins")
_EVENT_NAME = re.compile(r"[a-z_]+(\.[a-z_]+)+")
_MOST_FRAMES, _MOST_CAUSES = 8, 3


def message_of(record: logging.LogRecord) -> str:
    """Our own messages are whole. A library's is as its source code has it, with no value filled in."""
    if record.name.partition(".")[0] not in _OURS:
        return getattr(record, "event", "") or _wordings(record.pathname).get(record.lineno, "…")
    if record.args and isinstance(record.args, tuple):
        return str(record.msg) % tuple(map(_harmless, record.args))
    return str(_harmless(record.msg))


def only_the_event(_logger: object, _level: str, entry: Mapping[str, Any]) -> Any:
    """A structlog processor. Rasa names an event like `processor.message.parse`, and its values are left out."""
    name = str(entry.get("event"))
    return ("",), {"extra": {"event": name if _EVENT_NAME.fullmatch(name) else "…"}, "exc_info": entry.get("exc_info")}


def trace_of(error: BaseException | None) -> str:
    """Where it was raised and what it is, after the same for its causes."""
    parts: list[str] = []
    while error and len(parts) < _MOST_CAUSES:
        frames = list(traceback.walk_tb(error.__traceback__))[-_MOST_FRAMES:]
        places = (f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}\n" for frame, line in frames)
        parts.insert(0, f"{''.join(places)}{_harmless(error)}")
        error = error.__cause__ if error.__suppress_context__ else error.__context__
    return "\n".join(parts)


def _harmless(value: object) -> object:
    if isinstance(value, BalcaoError | ImportError):
        return f"{value}"
    if isinstance(value, OSError) and value.errno:
        return f"{type(value).__name__} (errno {value.errno})"
    return type(value).__name__ if isinstance(value, BaseException) else value


@cache
def _wordings(file: str) -> dict[int, str]:
    """The message of each logging call in a file, by line."""
    levels = ("debug", "info", "warning", "error", "exception", "critical")
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except SyntaxError:
        return {}
    return {
        line: _as_written(arguments[0])
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr in levels
        if (arguments := [*call.args, *(keyword.value for keyword in call.keywords)])
        for line in range(call.lineno, (call.end_lineno or call.lineno) + 1)
    }


def _as_written(node: ast.expr) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_as_written, node.values))
    return str(node.value) if isinstance(node, ast.Constant) else "…"
