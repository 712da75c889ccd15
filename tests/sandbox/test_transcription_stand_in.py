"""The transcription stand-in, and how its uploads read in the request log."""

from __future__ import annotations

import httpx
import pytest

from balcao.sandbox.transcription import API_KEY, MODEL, environment
from tests.support.sandbox import Sandbox


async def transcribe(sandbox: Sandbox, audio: bytes, key: str = API_KEY, model: str = MODEL) -> httpx.Response:
    url = f"{environment(sandbox.url)['TRANSCRIPTION_BASE_URL']}/audio/transcriptions"
    files, headers = {"file": ("voz.ogg", audio, "audio/ogg")}, {"Authorization": f"Bearer {key}"}
    return await sandbox.http.post(url, data={"model": model}, files=files, headers=headers)


async def test_it_hears_the_bytes_as_text(sandbox: Sandbox) -> None:
    assert (await transcribe(sandbox, "uma suíte\namanhã".encode())).json() == {"text": "uma suíte\namanhã"}


@pytest.mark.parametrize(
    ("audio", "key", "model", "status"),
    [(b"oi", "wrong", MODEL, 401), (b"oi", API_KEY, "other", 404), (b"\xff", API_KEY, MODEL, 400)],
)
async def test_it_refuses(sandbox: Sandbox, audio: bytes, key: str, model: str, status: int) -> None:
    assert (await transcribe(sandbox, audio, key, model)).status_code == status


async def test_the_log_has_a_files_size_and_not_its_bytes(sandbox: Sandbox) -> None:
    await transcribe(sandbox, b"\xff" * 2_000_000)
    [call] = await sandbox.requests()
    file = {"filename": "voz.ogg", "content_type": "audio/ogg", "size": 2_000_000}
    assert call["body"] == {"model": MODEL, "file": [file]}
