"""An OpenAI-compatible transcription API that hears a file's bytes as UTF-8 text."""

from __future__ import annotations

from aiohttp import web

from balcao.sandbox.files import read_form
from balcao.sandbox.llm import openai_error

API_KEY = "sandbox-transcription-key"
MODEL, OLDER_MODEL = "gpt-transcribe", "whisper-1"


def stand_in() -> list[web.RouteDef]:
    return [web.post("/v1/audio/transcriptions", _transcribe)]


def environment(base_url: str) -> dict[str, str]:
    """The variables that point the product at this stand-in."""
    return {
        "TRANSCRIPTION_BASE_URL": f"{base_url.rstrip('/')}/transcription/v1",
        "TRANSCRIPTION_API_KEY": API_KEY,
        "TRANSCRIPTION_MODEL": MODEL,
    }


async def _transcribe(request: web.Request) -> web.Response:
    if request.headers.get("Authorization") != f"Bearer {API_KEY}":
        return openai_error(401, "invalid_api_key")
    fields, files = await read_form(request)
    if "model" not in fields or "file" not in files:
        return openai_error(400, "invalid_request")
    if fields["model"] not in (MODEL, OLDER_MODEL):
        return openai_error(404, "model_not_found")
    if ("language" if fields["model"] == MODEL else "languages[]") in fields:
        return openai_error(400, "unknown_parameter")
    try:
        return web.json_response({"text": files["file"][0].content.decode()})
    except UnicodeDecodeError:
        return openai_error(400, "invalid_file_format")
