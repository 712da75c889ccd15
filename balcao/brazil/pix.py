"""The BR Code ("Pix copia e cola"): a run of id, length and value that ends in a checksum."""

from __future__ import annotations

import binascii
import re

PIX_SCHEME = "br.gov.bcb.pix"
FORMAT_FIELD = "000201"
CHECKSUM_HEADER = "6304"
ACCOUNT_IDS = range(26, 52)
INTER_HOST = "spi-qrcode.bancointer.com.br"

_HEADER = re.compile(r"([0-9]{2})([0-9]{2})")
_CUT_INTER_CODE = re.compile(r"(/spi/pj/v2/(?:cobv/)?[0-9a-f]{32})(52040000.*)")


class InvalidPixCode(ValueError):
    """The code must not be sent. The message, in Portuguese, is for staff and never holds the code."""


def crc16(text: str) -> str:
    return f"{binascii.crc_hqx(text.encode(), 0xFFFF):04X}"


def field(identifier: str, value: str) -> str:
    return f"{identifier}{len(value):02d}{value}"


def read_fields(text: str) -> dict[str, str]:
    """One level of fields, in order. They must fill the text exactly."""
    fields: dict[str, str] = {}
    position = 0
    while position < len(text):
        header = _HEADER.match(text, position)
        if header is None or header[1] in fields:
            raise InvalidPixCode("o código Pix tem um campo malformado")
        position = header.end() + int(header[2])
        if position > len(text):
            raise InvalidPixCode("o código Pix está incompleto")
        fields[header[1]] = text[header.end() : position]
    return fields


def verified_code(code: str, location: str | None) -> str:
    """The code to send. With no `location`, only its integrity can be checked, not whose it is."""
    whole = _with_head_restored(code)
    if not whole.startswith(FORMAT_FIELD) or not whole.isprintable():
        raise InvalidPixCode("o texto recebido não é um código Pix")
    fields = read_fields(whole)
    if list(fields.items())[-1] != ("63", crc16(whole[:-4])):
        raise InvalidPixCode("o CRC do código Pix não confere")
    account = _pix_account(fields)
    if location is not None and account.get("25") != location.removeprefix("https://"):
        raise InvalidPixCode("o código Pix é de outra cobrança")
    return whole


def _with_head_restored(code: str) -> str:
    """The tail keeps its own checksum, which is what proves the restored head right or wrong."""
    cut = _CUT_INTER_CODE.fullmatch(code)
    if cut is None:
        return code
    account = field("00", PIX_SCHEME.upper()) + field("25", INTER_HOST + cut[1])
    return FORMAT_FIELD + field("01", "12") + field("26", account) + cut[2]


def _pix_account(fields: dict[str, str]) -> dict[str, str]:
    templates = [read_fields(value) for identifier, value in fields.items() if int(identifier) in ACCOUNT_IDS]
    accounts = [template for template in templates if template.get("00", "").lower() == PIX_SCHEME]
    if len(accounts) != 1 or not (accounts[0].get("01") or accounts[0].get("25")):
        raise InvalidPixCode("o código não indica uma única conta Pix")
    return accounts[0]
