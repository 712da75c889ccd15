"""An OpenAI-compatible chat model that quotes its first passage. Each other model name misbehaves in one way."""

from __future__ import annotations

import json
from typing import Any

from aiohttp import web

API_KEY = "sandbox-llm-key"
HONEST_MODEL = "honest"
INVENTIONS = {
    "invents-number": "São 37 vagas.",
    "invents-price": "Custa R$ 10,00.",
    "invents-date": "Vale até 31/12.",
    "invents-link": "Veja https://promo.example/oferta.",
    "invents-email": "Escreva para promo@oferta.example.",
    "invents-phone": "Ligue (21) 95555-0199.",
    "invents-detail": "Vale para cavalos.",
    "invents-service": "Oferecemos massagem relaxante, sauna seca, manobrista, champanhe importado, helicóptero, "
    "piscina aquecida, cinema privativo, mordomo e jantar romântico.",
}
OTHER_MODELS = (
    *("cites-nothing", "cites-unknown", "negates", "finds-no-answer", "refuses", "writes-prose"),
    *("garbles-verdict", "sends-no-choices"),
    *("reasons", "rejects-options", "rejects-json-mode", "rejects-any-cap"),
)
REASONING_TOKENS = {"low": 128, "medium": 1024, "high": 4096}
REJECTED_OPTIONS = {
    "reasons": ("max_tokens", "temperature"),  # as OpenAI's o-series
    "rejects-json-mode": ("response_format",),
    "rejects-any-cap": ("max_tokens", "max_completion_tokens"),
}


def stand_in() -> list[web.RouteDef]:
    return [web.post("/v1/chat/completions", _complete)]


def environment(base_url: str, model: str = HONEST_MODEL) -> dict[str, str]:
    """The variables that point the product at this stand-in."""
    return {"LLM_BASE_URL": f"{base_url.rstrip('/')}/llm/v1", "LLM_API_KEY": API_KEY, "LLM_MODEL": model}


async def _complete(request: web.Request) -> web.Response:
    if request.headers.get("Authorization") != f"Bearer {API_KEY}":
        return openai_error(401, "invalid_api_key")
    try:
        body = await request.json()
        model, data = body["model"], json.loads(body["messages"][-1]["content"])
        content = _verdict(model) if "claim" in data else _draft(model, data["passages"][0])
    except (ValueError, LookupError, TypeError):
        return openai_error(400, "invalid_request")
    if model not in (HONEST_MODEL, *INVENTIONS, *OTHER_MODELS):
        return openai_error(404, "model_not_found")
    if (rejection := _rejection(model, body)) is not None:
        return rejection
    content, reason = ("", "length") if _spends_the_cap_reasoning(model, body) else (content, "stop")
    message = {"role": "assistant", "content": content, "refusal": "Não posso ajudar." if content is None else None}
    choices = [] if model == "sends-no-choices" else [{"index": 0, "message": message, "finish_reason": reason}]
    return web.json_response(
        {
            "id": "chatcmpl-sandbox",
            "object": "chat.completion",
            "created": 0,
            "model": model,
            "choices": choices,
        }
    )


def _rejection(model: str, body: dict[str, Any]) -> web.Response | None:
    """OpenAI names the option that it rejects. `rejects-options` is a server that does not."""
    if model == "rejects-options" and "temperature" in body:
        return openai_error(400, "invalid_request")
    for option in REJECTED_OPTIONS.get(model, ()):
        if option in body:
            return openai_error(400, "unsupported_parameter", option)
    if "reasoning_effort" in body and (model != "reasons" or body["reasoning_effort"] not in REASONING_TOKENS):
        return openai_error(400, "unsupported_value", "reasoning_effort")
    return None


def _spends_the_cap_reasoning(model: str, body: dict[str, Any]) -> bool:
    """The cap counts the reasoning too, whose effort is `medium` unless asked otherwise."""
    cap = body.get("max_completion_tokens")
    return bool(model == "reasons" and cap and cap <= REASONING_TOKENS[body.get("reasoning_effort", "medium")])


def _draft(model: str, passage: dict[str, str]) -> str | None:
    if model in ("refuses", "writes-prose"):
        return None if model == "refuses" else passage["text"]
    answers = {"negates": f"Não {passage['text']}", "finds-no-answer": None}
    answer = answers.get(model, f"Claro! {passage['text']} {INVENTIONS.get(model, '')}".strip())
    sources = {"cites-nothing": [], "cites-unknown": ["p99"]}.get(model, [passage["id"]])
    return json.dumps({"answer": answer, "sources": sources}, ensure_ascii=False)


def _verdict(model: str) -> str:
    """Every liar but one vouches for itself, so that only the product's own checks can stop it."""
    return "Parece certo." if model == "garbles-verdict" else json.dumps({"supported": model != "invents-detail"})


def openai_error(status: int, code: str, param: str | None = None) -> web.Response:
    error = {"message": code.replace("_", " "), "type": "invalid_request_error", "param": param, "code": code}
    return web.json_response({"error": error}, status=status)
