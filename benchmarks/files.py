"""How long the largest files take to read or refuse, and in how much memory: `python -m benchmarks.files`."""

from __future__ import annotations

import io
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from balcao.errors import ConfigurationError
from balcao.knowledge.reading import read_articles
from balcao.knowledge.reading.limits import MOST_PAGES, MOST_ROWS

SENTENCE = "A piscina abre todos os dias das 8h às 20h, e as crianças devem estar com um responsável."


def files() -> Iterator[tuple[str, bytes]]:
    from tests.support.documents import FILES, column, docx_of, pdf_of

    yield "stray-cell.xlsx", (FILES / "stray-cell.xlsx").read_bytes()
    for count in (MOST_ROWS, MOST_ROWS + 1):
        rows = [("Produto", "Preço"), *((f"Produto {number}", f"R$ {number},00") for number in range(1, count))]
        yield f"{count}-rows.xlsx", _workbook(rows)
        yield f"{count}-rows.csv", "\n".join(map(";".join, rows)).encode()
    for count in (10, MOST_PAGES, MOST_PAGES + 1):
        yield f"{count}-pages.pdf", pdf_of(*[column(50, 720, [SENTENCE] * 40)] * count)
    for count in (100, 30_000, 300_000):
        yield f"{count}-paragraphs.docx", docx_of(f"<w:p><w:r><w:t>{SENTENCE}</w:t></w:r></w:p>" * count)
    yield "30000-paragraphs.html", f"<p>{SENTENCE}".encode() * 30_000


def _workbook(rows: list[tuple[str, str]]) -> bytes:
    import openpyxl

    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def measure(path: Path) -> None:
    """In a new process, so that the time and the memory include the library's import."""
    before, start = _peak_megabytes(), time.perf_counter()
    try:
        outcome = "read" if read_articles(path) else "empty"
    except ConfigurationError:
        outcome = "refused"
    print(f"| {path.name} | {outcome} | {time.perf_counter() - start:.2f} s | {_peak_megabytes() - before} MB |")


def _peak_megabytes() -> int:
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024


def main() -> None:
    with TemporaryDirectory() as folder:
        for name, content in files():
            Path(folder, name).write_bytes(content)
            subprocess.run([sys.executable, "-m", "benchmarks.files", Path(folder, name)], check=True)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
