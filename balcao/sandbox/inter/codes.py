"""Pix codes in the layout of Inter's production, and the ways they get damaged."""

from __future__ import annotations

from balcao.brazil.pix import CHECKSUM_HEADER, INTER_HOST, crc16, field


def location_for(token: str) -> str:
    return f"https://{INTER_HOST}/spi/pj/v2/{token}"


def code_for(location: str, amount: str) -> str:
    fields = {
        "00": "01",
        "01": "12",
        "26": field("00", "BR.GOV.BCB.PIX") + field("25", location.removeprefix("https://")),
        "52": "0000",
        "53": "986",
        "54": amount,
        "58": "BR",
        "59": "*",
        "60": "SAO_PAULO",
        "61": "01001000",
        "62": field("05", "***"),
    }
    checked = "".join(field(identifier, value) for identifier, value in fields.items()) + CHECKSUM_HEADER
    return checked + crc16(checked)


def damaged(code: str, fault_modes: set[str]) -> str:
    if "garbled_code" in fault_modes:
        code = code.replace("SAO_PAULO", "SAO PAULO")
    return code[code.index("/spi/") :] if "cut_code" in fault_modes else code
