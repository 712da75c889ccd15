"""Whether a stored message goes on to the customer. Chatwoot has answered 200 either way."""

from __future__ import annotations

from typing import Any

from aiohttp import web

from balcao.sandbox.chatwoot.drafts import Draft
from balcao.sandbox.files import File
from balcao.sandbox.whatsapp.content import check_content
from balcao.sandbox.whatsapp.images import is_a_sendable_image
from balcao.sandbox.whatsapp.schema import units

MOST_BUTTONS = 3
LONGEST_MENU_BODY = 1024


def is_delivered(draft: Draft, shown: str, file: File | None, can_reply: bool) -> bool:
    """Only the first `file` goes on, and Chatwoot converts nothing."""
    if file and file.content_type.startswith("image/") and not is_a_sendable_image(file):
        return False
    if draft.private or draft.source_id or not (can_reply or draft.template_params):
        return False
    if draft.content_type == "input_select" and units(shown) > LONGEST_MENU_BODY:
        return False
    try:
        check_content(_for_meta(draft, shown, file is not None))
    except web.HTTPClientError:
        return False
    return True


def _for_meta(draft: Draft, shown: str, has_file: bool) -> dict[str, Any]:
    if draft.template_params:
        return {"type": "template", "template": _template(draft.template_params)}
    if has_file:
        return {"type": "document", "document": {"link": "attachment", **({"caption": shown} if shown else {})}}
    if draft.content_type == "input_select":
        return {"type": "interactive", "interactive": _menu(shown, draft.content_attributes["items"])}
    return {"type": "text", "text": {"body": shown}}


def _menu(body: str, items: list[dict[str, Any]]) -> dict[str, Any]:
    options = [{"id": item.get("value"), "title": item.get("title")} for item in items]
    if len(options) <= MOST_BUTTONS:
        buttons = [{"type": "reply", "reply": option} for option in options]
        return {"type": "button", "body": {"text": body}, "action": {"buttons": buttons}}
    action = {"button": "Choose an item", "sections": [{"rows": options}]}
    return {"type": "list", "body": {"text": body}, "action": action}


def _template(params: dict[str, Any]) -> dict[str, Any]:
    """The values may be nested under `body`, or flat as older servers want them."""
    given = params.get("processed_params")
    values = given.get("body", given) if isinstance(given, dict) else {}
    parameters = [{"type": "text", "text": value} for value in values.values()] if isinstance(values, dict) else []
    return {
        "name": params.get("name"),
        "language": {"code": params.get("language")},
        "components": [{"type": "body", "parameters": parameters}],
    }
