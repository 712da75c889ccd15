"""The shape and limits of each kind of message, as JSON Schema. Lengths count UTF-16 units."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from balcao.sandbox.whatsapp import errors
from balcao.sandbox.whatsapp.schema import Schema, by_type, fields, listing, one_of, text, units

_MONEY = fields({"value": {"type": "integer", "minimum": 0}, "offset": one_of(100)})
_REFERENCE = {"type": "string", "pattern": r"\A[A-Za-z0-9_.-]{1,60}\Z"}
_KEY_TYPE = one_of("CPF", "CNPJ", "EMAIL", "PHONE", "EVP")
_PAYMENT_SETTING = by_type(
    pix_dynamic_code=fields({"code": text(), "merchant_name": text(), "key": text(), "key_type": _KEY_TYPE}),
    boleto=fields({"digitable_line": text()}),
    payment_link=fields({"uri": text()}),
)
_ITEM = fields({"retailer_id": text(), "name": text(60), "amount": _MONEY, "quantity": {"type": "integer"}})
_ORDER = fields(
    {"status": one_of("pending"), "items": listing(_ITEM), "subtotal": _MONEY, "tax": _MONEY},
    shipping=_MONEY,
    discount=_MONEY,
)
_ORDER_DETAILS = fields(
    {
        "reference_id": _REFERENCE,
        "type": one_of("digital-goods", "physical-goods"),
        "payment_type": one_of("br"),
        "currency": one_of("BRL"),
        "total_amount": _MONEY,
        "payment_settings": listing(_PAYMENT_SETTING),
    },
    order=_ORDER,
)
_ORDER_STATUS = fields({"reference_id": _REFERENCE, "order": fields({"status": text()})})
_BUTTON = by_type(reply=fields({"id": text(256), "title": text(20)}))
_ROW = fields({"id": text(200), "title": text(24)}, description={"type": "string", "maxLength": 72})
_SECTION = fields({"rows": listing(_ROW)}, title=text(24))
_ACTIONS = {
    "button": fields({"buttons": listing(_BUTTON, 3)}),
    "list": fields({"button": text(20), "sections": listing(_SECTION, 10)}),
    "cta_url": fields({"name": one_of("cta_url"), "parameters": fields({"display_text": text(20), "url": text()})}),
    "order_details": fields({"name": one_of("review_and_pay"), "parameters": _ORDER_DETAILS}),
    "order_status": fields({"name": one_of("review_order"), "parameters": _ORDER_STATUS}),
    "request_contact_info": fields({"name": one_of("request_contact_info")}),
}
_INTERACTIVE = {
    **fields({"type": one_of(*_ACTIONS)}, header=fields({}, text=text(60)), footer=fields({"text": text(60)})),
    "allOf": [
        {
            "if": fields({"type": one_of(kind)}),
            "then": fields({"body": fields({"text": text(4096 if kind == "list" else 1024)}), "action": action}),
        }
        for kind, action in _ACTIONS.items()
    ],
}
_MEDIA = {
    **fields({}, id=text(), link=text(), caption=text(1024)),
    "oneOf": [{"required": ["id"]}, {"required": ["link"]}],
}
_DOCUMENT = {**_MEDIA, "properties": {**_MEDIA["properties"], "filename": text()}}
_COMPONENT = fields({"type": text(), "parameters": {"type": "array", "items": by_type(text=text())}})
_TEMPLATE = fields(
    {"name": text(), "language": fields({"code": text()})}, components={"type": "array", "items": _COMPONENT}
)

CONTENT = by_type(
    text=fields({"body": text(4096)}), image=_MEDIA, document=_DOCUMENT, interactive=_INTERACTIVE, template=_TEMPLATE
)
ENVELOPE = fields(
    {"messaging_product": one_of("whatsapp"), "recipient_type": one_of("individual")},
    to=text(),
    recipient=text(),
    context=fields({"message_id": text()}),
    biz_opaque_callback_data=text(512),
)
READ_RECEIPT = fields(
    {"messaging_product": one_of("whatsapp"), "status": one_of("read"), "message_id": text()},
    typing_indicator=fields({"type": one_of("text")}),
)


def check(body: object, schema: Schema) -> None:
    for breach in _Validator(schema).iter_errors(body):
        code = errors.MISSING_PARAMETER if breach.validator == "required" else errors.INVALID_VALUE
        raise errors.graph_error(code, f"{breach.json_path}: {breach.message[:200]}")


def _max_units(_validator: object, most: int, value: Any, _schema: Schema) -> Iterator[ValidationError]:
    if isinstance(value, str) and units(value) > most:
        yield ValidationError(f"is longer than {most}")


_Validator = validators.extend(Draft202012Validator, {"maxLength": _max_units})
