"""The optional services: an LLM, transcription and the business's status page."""

from __future__ import annotations

import asyncio
import io
import json
import re
import wave
from collections.abc import AsyncIterator

from balcao.doctor.findings import Finding
from balcao.services.downloads import File
from balcao.services.llm import LanguageModel
from balcao.services.status_page import check_status
from balcao.services.transcription import Transcriber, TranscriptionSettings

_SAMPLES_A_SECOND = 11025
_BEING_WITHDRAWN = re.compile(r"whisper-1\Z|gpt-4o-.*transcribe")


async def llm() -> AsyncIterator[Finding]:
    if model := await asyncio.to_thread(LanguageModel.from_environment):  # its import would time other calls out
        await model.complete('Responda só com o JSON {"supported": true}.', json.dumps({"claim": "teste"}))
        yield Finding("fine", "respondeu.")


async def transcription() -> AsyncIterator[Finding]:
    if settings := TranscriptionSettings.load_if_set():
        if _BEING_WITHDRAWN.match(settings.model):
            fix = "Se o serviço é o da OpenAI, troque TRANSCRIPTION_MODEL por gpt-transcribe."
            yield Finding("warning", f"a OpenAI deve retirar o modelo {settings.model} em 26/02/2027.", fix)
        await Transcriber(settings).transcribe(_a_second_of_silence())
        yield Finding("fine", "aceitou um áudio de teste.")


async def status_page(url: str) -> AsyncIterator[Finding]:
    if (await check_status(url)).outcome == "answered":
        yield Finding("fine", "respondeu.")
    else:
        yield Finding("warning", "não respondeu, ou respondeu com erro.", "Confira status_url no business.yml.")


def _a_second_of_silence() -> File:
    content = io.BytesIO()
    with wave.open(content, "wb") as audio:
        audio.setparams((1, 2, _SAMPLES_A_SECOND, 0, "NONE", ""))
        audio.writeframes(bytes(2 * _SAMPLES_A_SECOND))
    return File(content.getvalue(), "audio/wav")
