"""CPF and CNPJ, the alphanumeric CNPJ included. They are always strings."""

from __future__ import annotations

import re

from brutils import format_cnpj, format_cpf, is_valid_cnpj, is_valid_cpf


def unmasked(written: str) -> str:
    return re.sub(r"[\s./-]", "", written).upper()


def is_cpf(written: str) -> bool:
    document = unmasked(written)
    return document.isascii() and bool(is_valid_cpf(document))


def is_cnpj(written: str) -> bool:
    document = unmasked(written)
    return document.isascii() and bool(is_valid_cnpj(document))


def format_document(written: str) -> str:
    """With its mask, if it is valid."""
    document = unmasked(written)
    return str(format_cpf(document) or format_cnpj(document) or written)


def valid_document(written: str) -> str | None:
    """A CPF or a CNPJ without its mask, or None if it is neither."""
    return unmasked(written) if is_cpf(written) or is_cnpj(written) else None
