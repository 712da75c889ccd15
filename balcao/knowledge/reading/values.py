"""What a table's cell holds: a price, some other value, the name of a column, or words."""

from __future__ import annotations

import re

from balcao.knowledge.articles import slug

AMOUNT = r"(?:R\$ ?\d[\d.]*(?:,\d\d?)?|\d[\d.]*(?:,\d\d(?: reais)?| reais))"

_PRICE = re.compile(
    r"(?i)R\$ ?\d|\d reais\b|^\d[\d.]*,\d\d(?:$|\*| ?/| \(| por | cada)"
    r"|^(?:gr[aá]tis|gratuit[oa]|cortesia|sob consulta|a combinar)$"
)
_OTHER_VALUE = re.compile(r"(?i)^[\d\W]+$|\b\d\d?(?:h|:\d\d)|^(?:sim|n[aã]o|fechad[oa]|R\$)$")
_PRICE_COLUMN = re.compile(r"\b(?:precos?|valor(?:es)?|tarifas?|mensalidades?|diarias?|taxas?)\b")
_ITEM_COLUMN = re.compile(r"(?:item|nome|produto|servico|prato|exame|procedimento|plano|curso)s?(?:-d[aeo]-[a-z]+)?")
_CODE_COLUMN = re.compile(r"(?:cod|codigo|id|sku|ref|referencia|ean|n|no)(?:-.*)?")
_COLUMN = re.compile(
    r"(?:ite(?:m|ns)|nomes?|tipos?|produtos?|servicos?|descricao|categorias?|dias?|horarios?|prazos?|precos?"
    r"|valor(?:es)?|perguntas?|respostas?)(?:-d[aeo]s?-[a-z]+|-r)?"
)


def is_price(cell: str) -> bool:
    return bool(_PRICE.search(cell))


def is_value(cell: str) -> bool:
    """A price, a number, a time or a yes, with few words around it."""
    if len(cell) > 30:
        return False
    words = len(re.findall(r"[^\W\d]{3,}", cell))
    return (words <= 3 and is_price(cell)) or (words <= 2 and bool(_OTHER_VALUE.search(cell)))


def names_a_column(cell: str) -> bool:
    return bool(_COLUMN.fullmatch(slug(cell)))


def names_items(column: str) -> bool:
    return bool(_ITEM_COLUMN.fullmatch(slug(column)))


def names_prices(column: str) -> bool:
    return "R$" in column or bool(_PRICE_COLUMN.search(slug(column)))


def names_only_the_price(column: str) -> bool:
    """Unlike "Mensalidade" or "Preço por kg", it adds nothing to the amount under it."""
    return slug(column) in ("preco", "precos", "valor", "valores", "preco-r", "valor-r")


def names_codes(column: str) -> bool:
    return bool(_CODE_COLUMN.fullmatch(slug(column)))
