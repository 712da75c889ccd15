"""What pdfplumber finds on each page: lines of text, ruled tables, and whether it is only a picture."""

from __future__ import annotations

import io
import logging
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import atan2, degrees
from statistics import median_low
from typing import Any

from balcao.errors import ConfigurationError
from balcao.knowledge.reading.blocks import STRUCK, Row
from balcao.knowledge.reading.fields import tidy
from balcao.knowledge.reading.limits import (
    LARGEST_UNPACKED_MEGABYTES,
    MEGABYTE,
    MOST_PAGES,
    require_at_most,
    require_small_unpacked,
)
from balcao.knowledge.reading.pdf.paragraphs import unwrapped
from balcao.knowledge.reading.pdf.pieces import Line, Piece, in_lines, joined
from balcao.knowledge.reading.values import is_price, is_value

FEWEST_WORDS_BESIDE_A_PICTURE = 8
SMALLEST_PICTURE = 0.25  # of the page
NARROWEST_SPACE = 0.15  # of the type's size
DEEPEST_OVERLAP = 0.22
THICKEST_RULE = 2.5
MOST_RULES = 3000  # more than this is a drawing

Shape = dict[str, Any]  # a letter or a line, as pdfplumber gives it

_BOLD = re.compile(r"(?i)bold|black|heavy|demi")
_BULLET = re.compile("^(?:[\uf020-\uf0ff●○■▪◦‣]|\\(cid:127\\))")
_UNKNOWN_LETTER = re.compile(r"\(cid:\d+\)|[\ufffd\ue000-\uf8ff]")


@dataclass(frozen=True)
class Page:
    height: float
    lines: list[Line]
    is_picture: bool = False


def pages_of(content: bytes) -> list[Page]:
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError
    from pdfminer.pdfpage import PDFPage

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every odd font and colour
    try:
        pdf = pdfplumber.open(io.BytesIO(content))
        require_at_most(MOST_PAGES, len(list(islice(PDFPage.create_pages(pdf.doc), MOST_PAGES + 1))), "páginas")
        _require_little_to_draw(pdf.doc)
        return [_read(_upright(page)) for page in pdf.pages]
    except ConfigurationError:
        raise
    except Exception as error:
        if isinstance(error.__context__, PDFEncryptionError):
            raise ConfigurationError("o PDF está protegido. Salve uma cópia sem senha") from None
        raise ConfigurationError("o PDF está danificado. Exporte-o de novo") from None


def _require_little_to_draw(document: Any) -> None:
    """Counts the instructions that draw the pages, and not their pictures and fonts."""
    from pdfminer.pdfexceptions import PDFObjectNotFound
    from pdfminer.pdftypes import PDFStream

    size = 0
    for number in {number for table in document.xrefs for number in table.get_objids()}:
        try:
            stream = document.getobj(number)
            if isinstance(stream, PDFStream) and _draws(stream):
                size += _unpacked_size(stream)
        except (PDFObjectNotFound, zlib.error):
            continue
        require_small_unpacked("pdf", size)


def _draws(stream: Any) -> bool:
    return "BBox" in stream or stream.attrs.keys() <= {"Length", "Filter", "DecodeParms"}


def _unpacked_size(stream: Any) -> int:
    filters = [name.name for name, _ in stream.get_filters()]
    if filters != ["FlateDecode"] or stream.decipher or stream.rawdata is None:
        return len(stream.get_data())
    return len(zlib.decompressobj().decompress(stream.rawdata, LARGEST_UNPACKED_MEGABYTES["pdf"] * MEGABYTE + 1))


def _upright(page: Any) -> Any:
    """The page turned, if most of its text is on its side."""
    turns = Counter(round(degrees(atan2(each["matrix"][1], each["matrix"][0])) / 90) % 4 for each in page.chars)
    if not (turn := max(turns, key=turns.__getitem__, default=0)):
        return page
    page.close()
    page.page_obj.rotate = page.page_obj.attrs["Rotate"] = (page.rotation + 90 * turn) % 360
    return type(page)(page.pdf, page.page_obj, page.page_number)


def _read(page: Any) -> Page:
    ruled = page.filter(_is_a_rule)
    has_rules = 0 < len(ruled.edges) <= MOST_RULES
    words = list(_words(page, ruled.horizontal_edges if has_rules else []))
    pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
    is_drawn = pictured >= SMALLEST_PICTURE or (not words and bool(page.images or page.curves))
    is_picture = is_drawn and len(words) < FEWEST_WORDS_BESIDE_A_PICTURE
    tables = []
    for table in ruled.find_tables() if has_rules else []:
        if rows := _ruled_rows(table, words):
            left, top, right, _ = table.bbox
            tables.append([Piece("", left, right, top + 1, 1, rows=rows)])
            words = [word for word in words if not _is_inside(word, table.bbox)]
    lines = [line for line in map(joined, in_lines(words)) if line]
    page.close()
    return Page(page.height, sorted([*filter(None, map(_unstruck, lines)), *tables], key=_depth), is_picture)


def _depth(line: Line) -> float:
    return line[0].bottom


def _unstruck(line: Line) -> Line:
    """A struck piece keeps its place in a line that has others, as it may be a table's cell."""
    pieces = [replace(piece, text=_without_struck_words(piece.text)) for piece in line]
    return pieces if len(pieces) > 1 or pieces[0].text != STRUCK else []


def _without_struck_words(text: str) -> str:
    return tidy(text.replace(STRUCK, "")) or (STRUCK if text else "")


def _is_a_rule(shape: Shape) -> bool:
    """A coloured background is not."""
    if shape["object_type"] not in ("line", "rect", "curve"):
        return False
    is_thin = min(shape["width"], shape["height"]) <= THICKEST_RULE
    return bool(is_thin or (shape["stroke"] and shape["object_type"] == "rect"))


def _words(page: Any, rules: list[Shape]) -> Iterator[Piece]:
    """Slanted text, such as a watermark, is left out, and text drawn twice to look bold is read once."""
    from pdfplumber.utils.text import extract_words

    places = {(each["text"], round(each["x0"]), round(each["top"])): each for each in page.chars if _is_level(each)}
    letters = [letter for letter in places.values() if page.bbox[1] <= letter["bottom"] <= page.bbox[3]]
    if sum(bool(_UNKNOWN_LETTER.match(letter["text"])) for letter in letters) > max(len(letters) / 2, 20):
        raise ConfigurationError("as letras do PDF vêm embaralhadas. Exporte-o de novo, ou use o documento original")
    spaces = {(round(letter["x1"]), round(letter["top"])) for letter in letters if letter["text"].isspace()}
    has_spaces = len(spaces) > len(letters) / 20
    after_a_space = {id(later) for earlier, later in pairwise(letters) if earlier["text"].isspace()}
    for word in extract_words(letters, x_tolerance_ratio=0.4 if has_spaces else NARROWEST_SPACE, return_chars=True):
        for run in _unbroken(word["chars"]):
            is_spaced = id(run[0]) in after_a_space or (round(run[0]["x0"]), round(run[0]["top"])) in spaces
            if (piece := _word(run, rules)).text:
                yield replace(piece, follows_no_space=has_spaces and not is_spaced)


def _unbroken(letters: list[Shape]) -> Iterator[list[Shape]]:
    """Two cells may touch, or overlap. Letters that are evenly spread out are still one word."""
    gaps = [later["x0"] - earlier["x1"] for earlier, later in pairwise(letters)]
    widest = max(median_low(gaps or [0]), 0) + NARROWEST_SPACE * letters[0]["size"]
    cuts = [number for number, gap in enumerate(gaps, 1) if not -DEEPEST_OVERLAP * letters[0]["size"] <= gap <= widest]
    return (letters[start:end] for start, end in pairwise([0, *cuts, len(letters)]))


def _word(letters: list[Shape], rules: list[Shape]) -> Piece:
    first = letters[0]
    written = re.sub("[ﬀ-ﬆ]", lambda pair: unicodedata.normalize("NFKC", pair[0]), "".join(e["text"] for e in letters))
    text = tidy(_UNKNOWN_LETTER.sub("", _BULLET.sub("•", re.sub("\u00ad$", "-", written))))
    baseline = first["bottom"] - (first["matrix"][5] - first["y0"])
    is_bold = all(_BOLD.search(str(letter["fontname"])) for letter in letters if letter["text"].isalnum())
    word = Piece(text, first["x0"], letters[-1]["x1"], baseline, max(first["size"], 1), is_bold)
    return replace(word, text=STRUCK) if text and any(_strikes(rule, word) for rule in rules) else word


def _is_level(letter: Shape) -> bool:
    return bool(letter["upright"] and abs(letter["matrix"][1]) <= 0.05 * abs(letter["matrix"][0]))


def _strikes(rule: Shape, word: Piece) -> bool:
    height = (word.bottom - rule["top"]) / word.size
    return bool(0.12 < height < 0.5 and rule["x0"] - 1 <= word.left and word.right <= rule["x1"] + word.size / 2)


def _is_inside(word: Piece, box: tuple[float, float, float, float]) -> bool:
    return box[0] <= (word.left + word.right) / 2 < box[2] and box[1] <= word.bottom - word.size / 3 < box[3]


def _ruled_rows(table: Any, words: list[Piece]) -> tuple[Row, ...]:
    """None where the rules only frame things: a cell then holds a list of prices, or no row has two cells."""
    inside = [word for word in words if _is_inside(word, table.bbox)]
    cells = {box: [joined(line) for line in in_lines(w for w in inside if _is_inside(w, box))] for box in table.cells}
    cells = {box: [line for line in lines if line] for box, lines in cells.items()}
    if any(sum(is_price(p.text) and is_value(p.text) for line in lines for p in line) > 2 for lines in cells.values()):
        return ()
    texts = {box: _without_struck_words("\n".join(unwrapped(lines, box[2] - 4))) for box, lines in cells.items()}
    lefts, rows = sorted({box[0] for box in cells}), []
    for top in sorted({box[1] for box in cells}):
        across = [box for box in cells if box[1] <= top < box[3]]
        boxes = [next((box for box in across if box[0] <= left < box[2]), None) for left in lefts]
        is_bold = all(piece.is_bold for box in across for line in cells[box] for piece in line)
        rows.append(Row(tuple(texts[box] if box else "" for box in boxes), is_bold))
    return tuple(rows) if any(len(set(filter(None, row.cells))) > 1 for row in rows) else ()
