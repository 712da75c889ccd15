"""Whether Meta would take a message's content: its shape, then the rules that span several fields."""

from __future__ import annotations

import re
from typing import Any

from balcao.sandbox.whatsapp import errors, limits
from balcao.sandbox.whatsapp.errors import graph_error
from balcao.sandbox.whatsapp.schema import units

TEMPLATES = {("aviso_pedido", "pt_BR"): "Temos uma novidade sobre o seu pedido: {}"}
MOST_ROWS = 10
LONGEST_TEMPLATE = 1024


def check_content(message: dict[str, Any]) -> None:
    limits.check(message, limits.CONTENT)
    if message["type"] == "template":
        _check_template(message["template"])
    elif message["type"] == "interactive":
        kind, action = message["interactive"]["type"], message["interactive"]["action"]
        if kind == "button":
            _check_unique([button["reply"] for button in action["buttons"]], "id", "title")
        elif kind == "list":
            _check_sections(action["sections"])
        elif kind == "order_details" and "order" in action["parameters"]:
            _check_total(action["parameters"]["order"], action["parameters"]["total_amount"]["value"])


def _check_unique(options: list[dict[str, str]], *keys: str) -> None:
    for key in keys:
        if len({option[key] for option in options}) < len(options):
            raise graph_error(errors.INVALID_VALUE, f"Duplicate {key}")


def _check_sections(sections: list[dict[str, Any]]) -> None:
    rows = [row for section in sections for row in section["rows"]]
    if len(rows) > MOST_ROWS:
        raise graph_error(errors.INVALID_VALUE, f"More than {MOST_ROWS} rows in total")
    _check_unique(rows, "id")


def _check_total(order: dict[str, Any], total: int) -> None:
    signs = {"subtotal": 1, "tax": 1, "shipping": 1, "discount": -1}
    if total != sum(sign * order[part]["value"] for part, sign in signs.items() if part in order):
        raise graph_error(errors.INVALID_VALUE, "total_amount is not subtotal + tax + shipping - discount")


def _check_template(template: dict[str, Any]) -> None:
    wording = TEMPLATES.get((template["name"], template["language"]["code"]))
    if wording is None:
        raise graph_error(errors.UNKNOWN_TEMPLATE, "Template name does not exist in the translation")
    bodies = [component for component in template.get("components", []) if component["type"] == "body"]
    values = [parameter["text"] for body in bodies for parameter in body["parameters"]]
    if len(values) != wording.count("{}"):
        raise graph_error(errors.PARAMETER_COUNT, "Number of parameters does not match the template")
    if any(re.search(r"[\r\n\t]| {5}", value) for value in values):
        raise graph_error(errors.INVALID_PARAMETER, "A parameter has a newline, a tab or more than 4 spaces in a row")
    if units(wording.format(*values)) > LONGEST_TEMPLATE:
        raise graph_error(errors.TEMPLATE_TOO_LONG, "Translated text is too long")
