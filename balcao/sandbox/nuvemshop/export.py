"""An owner's own products, from the spreadsheet that Nuvemshop's admin exports: a row for each variant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from balcao.brazil.money import parse_reais
from balcao.errors import ConfigurationError
from balcao.knowledge.articles import slug
from balcao.knowledge.reading.blocks import Row
from balcao.knowledge.reading.cells import worksheets
from balcao.knowledge.reading.limits import LARGEST_MEGABYTES, MEGABYTE, require_at_most
from balcao.knowledge.reading.sheets import csv_rows
from balcao.sandbox.nuvemshop.products import Json, product, variant

Record = dict[str, str]  # by the slug of each column's name

_HANDLE = "identificador-url"
_REQUIRED = {_HANDLE: "Identificador URL", "nome": "Nome", "preco": "Preço"}
_HOW_TO_EXPORT = "Exporte a lista de produtos no painel da Nuvemshop e use o arquivo como veio"
_UNLIMITED = {"", "nd", "n-d", "n-a", "infinito", "ilimitado"}  # a dash and "∞" have no slug
_YES, _NO = {"", "sim", "s", "true", "verdadeiro", "1"}, {"nao", "n", "false", "falso", "0"}
_WITH_COMMAS_FOR_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+\.[0-9]{1,2}")
_WHOLE = re.compile(r"(-?(?:[0-9]{1,3}(?:[.,][0-9]{3})+|[0-9]{1,9}))(?:[.,]00?)?")
_MOST_VARIANTS = 1000


def read_export(path: Path) -> list[Json]:
    """Raises `ConfigurationError` with the file, the line and what to do."""
    try:
        require_at_most(LARGEST_MEGABYTES, path.stat().st_size / MEGABYTE, "MB")
        content = path.read_bytes()
        rows = next(iter(worksheets(content).values()), []) if path.suffix.lower() == ".xlsx" else csv_rows(content)
        return _products(rows)
    except OSError:
        raise ConfigurationError(f"{path}: não consegui abrir o arquivo. Confira o nome e a pasta.") from None
    except ConfigurationError as error:
        raise ConfigurationError(f"{path}: {error}.") from None


def _products(rows: Sequence[Row]) -> list[Json]:
    by_handle: dict[str, list[tuple[int, Record]]] = {}
    for line, record in _records(rows):
        if not record[_HANDLE]:
            raise ConfigurationError(f"linha {line}: falta o Identificador URL. Preencha-o ou apague a linha")
        by_handle.setdefault(record[_HANDLE].lower(), []).append((line, record))
    if not by_handle:
        raise ConfigurationError(f"não tem nenhum produto. {_HOW_TO_EXPORT}")
    return [_product(number, records) for number, records in enumerate(by_handle.values(), 1)]


def _records(rows: Sequence[Row]) -> Iterator[tuple[int, Record]]:
    """Titles, notes, totals, empty rows and repeated headers are passed over."""
    columns: list[str] = []
    for line, row in enumerate(rows, 1):
        if _HANDLE in (names := [slug(cell[:60]) for cell in row.cells]):
            columns = names
            if missing := [name for column, name in _REQUIRED.items() if column not in columns]:
                raise ConfigurationError(f"linha {line}: falta a coluna {missing[0]}. {_HOW_TO_EXPORT}")
        elif columns and sum(map(bool, row.cells)) > 1:
            cells = [" ".join(cell.split()) for cell in row.cells] + [""] * len(columns)
            record = dict(zip(columns, cells, strict=False))
            is_a_total = slug(record[_HANDLE]) in ("total", "totais", "soma") and not record["nome"]
            if not is_a_total:
                yield line, record
    if not columns:
        raise ConfigurationError(f"não achei a coluna Identificador URL. {_HOW_TO_EXPORT}")


def _product(number: int, records: list[tuple[int, Record]]) -> Json:
    """Only one of a product's rows has its name and what goes with it. The file has no links."""
    line, main = next(((line, record) for line, record in records if record["nome"]), records[0])
    if not main["nome"]:
        raise ConfigurationError(f"linha {line}: falta o Nome de “{main[_HANDLE]}”. Preencha-o")
    require_at_most(_MOST_VARIANTS, len(records), f"variações de “{main['nome']}”")
    places = [place for place in (1, 2, 3) if any(record.get(f"valor-da-variacao-{place}") for _, record in records)]
    variants: dict[tuple[str, ...], Json] = {}
    for at, record in records:
        values = tuple(record.get(f"valor-da-variacao-{place}", "") for place in places)
        price, on_sale = (_price(record.get(column, ""), at) for column in ("preco", "preco-promocional"))
        read = variant(*values, price=price, promotional_price=on_sale, stock=_stock(record.get("estoque", ""), at))
        if variants.setdefault(values, read) != read:
            raise ConfigurationError(f"linha {at}: repete uma variação de “{main['nome']}”. Deixe só uma das linhas")
    attributes = [main.get(f"nome-da-variacao-{place}") or "Opção" for place in places]
    categories = dict.fromkeys(filter(None, map(str.strip, re.split("[,>]", main.get("categorias", "")))))
    return product(
        number,
        main["nome"],
        list(variants.values()),
        attributes=attributes,
        categories=[{"id": sum(name.encode()), "name": {"pt": name}} for name in categories],
        handle={"pt": main[_HANDLE]},
        published=_is_shown(main, line),
        tags=main.get("tags", ""),
        brand=main.get("marca") or None,
    )


def _price(written: str, line: int) -> str | None:
    figure = written.removeprefix("R$").replace(" ", "")
    if figure in ("", "-"):
        return None
    try:
        is_as_exported = _WITH_COMMAS_FOR_THOUSANDS.fullmatch(figure)
        amount = Decimal(figure.replace(",", "")) if is_as_exported else parse_reais(figure)
    except ValueError:
        raise ConfigurationError(f"linha {line}: não entendi o preço “{written}”. Escreva como 1299,90") from None
    return f"{amount:.2f}" if amount else None


def _stock(written: str, line: int) -> int | None:
    if slug(written) in _UNLIMITED:
        return None
    if not (whole := _WHOLE.fullmatch(written.replace(" ", ""))):
        advice = "Escreva um número inteiro, ou deixe vazio se não há limite"
        raise ConfigurationError(f"linha {line}: não entendi o estoque “{written}”. {advice}")
    return max(0, int(re.sub("[.,]", "", whole[1])))


def _is_shown(record: Record, line: int) -> bool:
    written = record.get("exibir-na-loja", "")
    if slug(written) not in _YES | _NO:
        raise ConfigurationError(f"linha {line}: não entendi “{written}” em Exibir na loja. Escreva SIM ou NÃO")
    return slug(written) in _YES
