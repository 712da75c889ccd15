"""ViaCEP. A look-up that fails, for any reason, finds nothing."""

from __future__ import annotations

import json
import logging

from pydantic import BaseModel, Field

from balcao.brazil.states import state_code, valid_cep
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.transport import connect, send

logger = logging.getLogger(__name__)


class CepSettings(ServiceSettings):
    base_url: str = Field("https://viacep.com.br", description=f"o endereço do ViaCEP, {SECURE_ADDRESS}")
    timeout_seconds: float = Field(3, gt=0, le=10, description="quantos segundos esperar, acima de 0 e até 10")

    class Config:
        env_prefix = "CEP_"


class Place(BaseModel):
    """The street and the district are empty for a CEP that covers a whole town."""

    street: str = ""
    district: str = ""
    city: str = Field(min_length=1)
    state: str = Field(min_length=2)
    ibge: str = ""


class CepClient:
    def __init__(self, settings: CepSettings) -> None:
        self._http = connect(settings.base_url, settings.timeout_seconds, service="viacep")

    async def find(self, cep: str) -> Place | None:
        if valid_cep(cep) != cep:
            return None
        reply = await send(self._http, self._http.build_request("GET", f"/ws/{cep}/json/"))
        try:
            found = json.loads(reply.body if reply.succeeded else "")
            return None if "erro" in found else _place(found)
        except (ValueError, TypeError, KeyError, AttributeError):
            logger.warning("A CEP look-up failed: %s", reply.failure("viacep"))
            return None

    async def aclose(self) -> None:
        await self._http.aclose()


def _place(found: dict[str, str]) -> Place:
    """ViaCEP's `complemento` is about the stretch of street, and is left out."""
    street, district, ibge = (found.get(key) or "" for key in ("logradouro", "bairro", "ibge"))
    state = state_code(found["uf"]) or ""
    return Place(street=street, district=district, city=found["localidade"], state=state, ibge=ibge)
