"""A server's log: one JSON object a line, in a file that cannot grow without bound."""

from __future__ import annotations

import json
import logging
import os
import sys
import threading
from contextlib import suppress
from contextvars import ContextVar
from datetime import datetime, timezone
from pathlib import Path

import structlog

from balcao.monitoring.redaction import message_of, only_the_event, trace_of

FILE_VARIABLE = "BALCAO_LOG_FILE"  # where the parent sends this process's standard error
LARGEST_FILE = 10 * 2**20

logger = logging.getLogger(__name__)
current_turn: ContextVar[str | None] = ContextVar("current_turn", default=None)


class JsonLines(logging.Handler):
    """Writes to standard error, where a crash also writes, so that a file has both in their order."""

    def __init__(self, process: str) -> None:
        super().__init__()
        self._process, self._file, self._is_echoed = process, os.environ.get(FILE_VARIABLE), goes_to_stdout()

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": self._process,
            "logger": record.name,
            "message": message_of(record),
        }
        if turn := current_turn.get():
            line["turn"] = turn
        if isinstance(error := record.exc_info[1] if record.exc_info else record.msg, BaseException):
            line["error"] = trace_of(error)
        return json.dumps(line, ensure_ascii=False)

    def emit(self, record: logging.LogRecord) -> None:
        """A full disk must not fail a turn, and logging's own report of a failure would quote the record."""
        with suppress(OSError, TypeError, ValueError):
            line = f"{self.format(record)}\n".encode(errors="replace")
            if self._is_echoed:
                os.write(1, line)
            if self._file and os.fstat(2).st_size > LARGEST_FILE:
                self._start_a_new_file(Path(self._file))
            os.write(2, line)

    def _start_a_new_file(self, file: Path) -> None:
        with suppress(FileNotFoundError):
            file.replace(f"{file}.1")
        with file.open("ab") as fresh:
            for descriptor in (2,) if self._is_echoed else (1, 2):
                os.dup2(fresh.fileno(), descriptor)


def goes_to_stdout() -> bool:
    return os.environ.get("BALCAO_LOG_STDOUT", "").lower() in ("1", "true")


def log_as_json(process: str) -> None:
    """Take over every logger, those that libraries set up as they were imported included."""
    for each in list(logging.root.manager.loggerDict.values()):
        if isinstance(each, logging.Logger):
            each.handlers, each.propagate = [], True
    logging.root.handlers = [JsonLines(process)]
    logging.root.setLevel(logging.WARNING)
    for name in ("balcao", "actions"):
        logging.getLogger(name).setLevel(logging.INFO)
    logging.getLogger("sanic.access").setLevel(logging.WARNING)
    logging.getLogger("py.warnings").setLevel(logging.ERROR)
    logging.captureWarnings(True)
    structlog.configure(
        processors=[structlog.dev.set_exc_info, only_the_event],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        cache_logger_on_first_use=True,
    )
    sys.excepthook = lambda _kind, error, _trace: logger.critical("The process failed", exc_info=error)
    threading.excepthook = lambda failure: logger.error("A thread failed", exc_info=failure.exc_value)
    sys.unraisablehook = lambda failure: logger.error("A clean-up failed", exc_info=failure.exc_value)


def readable(log: str) -> list[str]:
    """A log's lines as a person would want them. Lines that are not ours stay as they are."""
    return [part for line in log.split("\n") for part in _as_text(line).splitlines()]


def _as_text(line: str) -> str:
    try:
        entry = json.loads(line)
        return f"{entry['time']} {entry['level']}: {entry['message']}\n{entry.get('error', '')}"
    except (ValueError, TypeError, KeyError):
        return line
