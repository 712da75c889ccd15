from __future__ import annotations

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.brazil.pix import InvalidPixCode, crc16, field, read_fields, verified_code

TOKEN = "0123456789abcdef0123456789abcdef"
PLACE = f"spi-qrcode.bancointer.com.br/spi/pj/v2/{TOKEN}"
LOCATION = f"https://{PLACE}"
TAIL = "520400005303986540549.905802BR5901*6009SAO_PAULO61080100100062070503***"
CODE = f"00020101021226930014BR.GOV.BCB.PIX2571{PLACE}{TAIL}6304BEE8"


def signed(text: str) -> str:
    return f"{text}6304{crc16(text + '6304')}"


def code_at(place: str, scheme: str = "BR.GOV.BCB.PIX") -> str:
    return signed("000201010212" + field("26", field("00", scheme) + field("25", place)) + TAIL)


def cut(code: str) -> str:
    return code[code.index("/spi/") :]


def test_the_crc_gives_its_check_value() -> None:
    assert crc16("123456789") == "29B1"


def test_fields_are_read_in_order() -> None:
    assert list(read_fields(CODE)) == ["00", "01", "26", "52", "53", "54", "58", "59", "60", "61", "62", "63"]


@pytest.mark.parametrize("location", [LOCATION, PLACE, None])
@pytest.mark.parametrize("received", [CODE, cut(CODE)])
def test_a_whole_or_cut_code_gives_the_whole_code(received: str, location: str | None) -> None:
    assert verified_code(received, location) == CODE


@pytest.mark.parametrize("token", [f"cobv/{TOKEN}", "6304" * 8])
def test_other_locations_are_rebuilt(token: str) -> None:
    place = PLACE.replace(TOKEN, token)
    assert verified_code(cut(code_at(place)), place) == code_at(place)


def test_a_crc_keeps_its_leading_zeros() -> None:
    codes = (code_at(PLACE.replace(TOKEN, f"{number:032x}")) for number in range(5000))
    code = next(code for code in codes if code[-4:].startswith("00"))
    assert verified_code(code, None) == code


def test_the_scheme_may_be_in_lower_case() -> None:
    assert verified_code(code_at(PLACE, "br.gov.bcb.pix"), LOCATION)


@pytest.mark.parametrize("received", [CODE, cut(CODE)])
def test_another_charges_code_is_refused(received: str) -> None:
    with pytest.raises(InvalidPixCode, match="outra cobrança"):
        verified_code(received, LOCATION.replace("0123", "9999"))


def test_a_static_code_belongs_to_no_charge() -> None:
    static = signed("000201" + field("26", field("00", "br.gov.bcb.pix") + field("01", "a@b.example")) + TAIL)
    assert verified_code(static, None) == static
    with pytest.raises(InvalidPixCode):
        verified_code(static, LOCATION)


REFUSED = {
    "empty": "",
    "a bare location": cut(PLACE),
    "a wrong CRC": CODE[:-1] + "0",
    "a CRC in lower case": CODE[:-4] + "bee8",
    "cut, with a wrong CRC": cut(CODE)[:-1] + "0",
    "cut from another host": cut(code_at(PLACE.replace("bancointer", "bancooutro"))),
    "cut elsewhere": CODE[10:],
    "asterisks lost to formatting": CODE.replace("*", ""),
    "a trailing newline": CODE + "\n",
    "a field after the CRC": CODE + "9901x",
    "a repeated field": signed(CODE[:-8] + "54041.00"),
    "a right CRC over a template of 101 characters": code_at("x" * 79),
    "another payment scheme": code_at(PLACE, "BR.COM.EXAMPLE"),
    "digits that are not ASCII": signed(CODE[:-8] + "８０01x"),
}


@pytest.mark.parametrize("received", REFUSED.values(), ids=list(REFUSED))
def test_what_cannot_be_verified_is_refused(received: str) -> None:
    with pytest.raises(InvalidPixCode):
        verified_code(received, None)


@pytest.mark.parametrize("code", [CODE, cut(CODE)])
def test_any_changed_or_missing_character_is_caught(code: str) -> None:
    for at, character in enumerate(code):
        for replacement in {"", "0", "7", "a"} - {character}:
            with pytest.raises(InvalidPixCode):
                verified_code(code[:at] + replacement + code[at + 1 :], LOCATION)


@settings(deadline=None)
@given(st.integers(0, len(CODE)), st.text())
def test_no_text_raises_anything_else(kept: int, rest: str) -> None:
    with contextlib.suppress(InvalidPixCode):
        verified_code(signed(CODE[:kept] + rest), LOCATION)
