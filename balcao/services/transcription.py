"""Voice notes into text, through any OpenAI-compatible transcription endpoint."""

from __future__ import annotations

from pydantic import BaseModel, Field, SecretStr

from balcao.services.downloads import File
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.transport import connect, send

SERVICE = "transcrição"
_EXTENSIONS = {"audio/mpeg": "mp3", "audio/mp4": "m4a", "audio/aac": "m4a", "audio/wav": "wav", "audio/webm": "webm"}


class TranscriptionSettings(ServiceSettings):
    base_url: str = Field(
        description=f"o endereço da API de transcrição, {SECURE_ADDRESS}", note="Ela recebe os áudios dos clientes."
    )
    model: str = Field(
        description="o nome do modelo de transcrição, como gpt-transcribe",
        note="Na OpenAI, o fim do whisper-1 estaria marcado para 26/02/2027.",
    )
    api_key: SecretStr | None = Field(None, description="a chave da API, sem acentos")
    timeout_seconds: float = Field(20, gt=0, le=120, description="quantos segundos esperar, até 120")

    class Config:
        env_prefix = "TRANSCRIPTION_"


class _Transcript(BaseModel):
    text: str


class Transcriber:
    def __init__(self, settings: TranscriptionSettings) -> None:
        self._model = settings.model
        self._http = connect(settings.base_url, settings.timeout_seconds, service="transcription")
        if settings.api_key:
            self._http.headers["Authorization"] = f"Bearer {settings.api_key.get_secret_value()}"

    async def transcribe(self, audio: File) -> str:
        """The endpoint goes by the file's extension. WhatsApp records in Ogg."""
        file = (f"audio.{_EXTENSIONS.get(audio.mime_type, 'ogg')}", audio.content)
        fields = {"model": self._model, "languages[]" if self._model.startswith("gpt-transcribe") else "language": "pt"}
        request = self._http.build_request("POST", "/audio/transcriptions", data=fields, files={"file": file})
        reply = await send(self._http, request)
        if transcript := reply.read_as(_Transcript):
            return transcript.text
        raise reply.failure(SERVICE)
