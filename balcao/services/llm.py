"""Any chat model behind an OpenAI-compatible address. It is given text and no tools."""

from __future__ import annotations

import asyncio
import importlib
import logging
import os
from typing import Any

import httpx

from balcao.errors import ConfigurationError, ServiceRefused
from balcao.services.transport import TIMED_OUT, Reply, connect, is_loopback

SERVICE = "LLM"
TIMEOUT_SECONDS = 6.0
MOST_TOKENS = 400
OPENAI_HOSTS = ("api.openai.com", ".openai.azure.com")
OTHER_NAME_OF_THE_CAP = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
NEXT_EFFORT = {"none": "minimal", "minimal": "low"}
WHAT_TO_WRITE = {
    "LLM_BASE_URL": "o endereço da API, começando por https:// (http:// só vale para esta máquina)",
    "LLM_MODEL": "o nome do modelo, como o provedor o escreve",
    "LLM_API_KEY": "a chave da API, sem espaços nem acentos",
    "LLM_TIMEOUT_SECONDS": "quantos segundos esperar por uma resposta, acima de 0 e até 60, por exemplo 6",
}


class LanguageModel:
    def __init__(self, base_url: str, api_key: str, model: str, timeout_seconds: float = TIMEOUT_SECONDS) -> None:
        self._base_url = base_url
        self._api_key = api_key or "none"
        self._model = model
        self._timeout_seconds = timeout_seconds
        self._options = first_options(base_url)
        self._tls = httpx.create_ssl_context()
        importlib.import_module("openai.resources.chat")  # slow, so not left to the event loop
        logging.getLogger("openai").setLevel(logging.WARNING)  # its debug lines quote the prompt

    @classmethod
    def from_environment(cls) -> LanguageModel | None:
        """None when no LLM is set. Raises `ConfigurationError` when it is set in part."""
        url, model, key, seconds = (os.environ.get(name, "").strip() for name in WHAT_TO_WRITE)
        if not (url or model or key):
            return None
        timeout = _seconds(seconds)
        valid = (
            url.startswith("https://") or (url.startswith("http://") and is_loopback(url)),
            bool(model),
            key.isascii() and key.isprintable() and (bool(key) or is_loopback(url)),
            0 < timeout <= 60,
        )
        if wrong := [name for name, is_valid in zip(WHAT_TO_WRITE, valid, strict=True) if not is_valid]:
            advice = (f"{name}: ausente ou inválida. Escreva no .env {WHAT_TO_WRITE[name]}." for name in wrong)
            raise ConfigurationError("\n".join(advice))
        return cls(url, key, model, timeout)

    async def complete(self, instructions: str, message: str) -> str:
        """The reply's text. Raises `ServiceError` on a time-out, a refusal or an unreadable reply."""
        import openai

        try:
            completion = await asyncio.wait_for(self._create(instructions, message), self._timeout_seconds)
            content = completion.choices[0].message.content
        except (asyncio.TimeoutError, openai.APITimeoutError):
            raise Reply(None, TIMED_OUT).failure(SERVICE) from None
        except openai.APIStatusError as error:
            raise Reply(error.status_code, "").failure(SERVICE) from None
        except (openai.OpenAIError, httpx.HTTPError, httpx.InvalidURL):
            raise Reply(None, "").failure(SERVICE) from None
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Reply(200, "").failure(SERVICE) from None
        if not isinstance(content, str):
            raise ServiceRefused(SERVICE, "recusou-se a responder")
        return content

    async def _create(self, instructions: str, message: str) -> Any:
        """A model that rejects an option is asked again with that one changed, and what worked is kept."""
        import openai

        messages: Any = [{"role": "system", "content": instructions}, {"role": "user", "content": message}]
        async with connect(self._base_url, self._timeout_seconds, self._tls, service="llm") as http:
            client = openai.AsyncOpenAI(base_url=self._base_url, api_key=self._api_key, http_client=http, max_retries=0)
            options, tried = self._options, []
            while True:
                try:
                    completion = await client.chat.completions.create(model=self._model, messages=messages, **options)
                except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                    tried.append(options)
                    options = _next_options(options, complaint=str(error.param or error.message))
                    if options in tried:
                        raise
                else:
                    self._options = options
                    return completion


def first_options(base_url: str) -> dict[str, Any]:
    """OpenAI has deprecated `max_tokens`. Other servers may not know its successor, and ignore it in silence."""
    is_openai = base_url.lower().partition("://")[2].partition("/")[0].endswith(OPENAI_HOSTS)
    cap = "max_completion_tokens" if is_openai else "max_tokens"
    return {cap: MOST_TOKENS, "temperature": 0, "response_format": {"type": "json_object"}}


def _next_options(options: dict[str, Any], complaint: str) -> dict[str, Any]:
    """The cap is only ever renamed, and JSON mode is given up only if the complaint names it."""
    named = next((name for name in options if name in complaint), None)
    rest = {name: value for name, value in options.items() if name != (named or "temperature")}
    if named in OTHER_NAME_OF_THE_CAP:
        return {OTHER_NAME_OF_THE_CAP[named]: MOST_TOKENS, **rest}
    if named == "temperature":  # the mark of a reasoning model, which at its default effort would spend the whole cap
        return {**rest, "reasoning_effort": "none"}
    if named == "reasoning_effort" and options[named] in NEXT_EFFORT:
        return {**rest, named: NEXT_EFFORT[options[named]]}
    return rest if named else {name: value for name, value in rest.items() if name != "reasoning_effort"}


def _seconds(written: str) -> float:
    try:
        return float(written.replace(",", ".") or TIMEOUT_SECONDS)
    except ValueError:
        return 0
