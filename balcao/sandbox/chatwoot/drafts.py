"""A message as the bot posts it, in JSON or in a multipart form."""

from __future__ import annotations

from typing import Any, Literal

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError, validator

from balcao.sandbox.control import causes, read_order, refusal
from balcao.sandbox.files import MULTIPART, File, read_form

MOST_ATTACHMENTS = 15


class Draft(BaseModel):
    content: str | None = Field(default=None, max_length=150_000)
    message_type: Literal["outgoing", "template"] = "outgoing"
    private: bool = False
    content_type: Literal["text", "input_select"] = "text"
    content_attributes: dict[str, Any] = {}
    source_id: str | None = None
    template_params: dict[str, Any] | None = None

    @validator("content_attributes", always=True)
    def _items_are_titles_and_values(cls, attributes: dict[str, Any], values: dict[str, Any]) -> dict[str, Any]:
        if values.get("content_type") == "input_select":
            items = attributes.get("items")
            if not (items and isinstance(items, list) and all(isinstance(item, dict) for item in items)):
                raise ValueError("items must be a list of objects")
            if unknown := {key for item in items for key in item} - {"title", "value"}:
                raise ValueError(f"contains invalid keys for items: {sorted(unknown)}")
        return attributes


async def read_draft(request: web.Request) -> tuple[Draft, list[File]]:
    if request.content_type != MULTIPART:
        return await read_order(request, Draft, web.HTTPUnprocessableEntity), []
    fields, files = await read_form(request)
    attachments = files.get("attachments[]", [])
    if len(attachments) > MOST_ATTACHMENTS:
        raise refusal(web.HTTPUnprocessableEntity, "attachments: exceeded maximum allowed")
    try:
        return Draft.parse_obj(fields), attachments
    except ValidationError as invalid:
        raise refusal(web.HTTPUnprocessableEntity, causes(invalid)) from None
