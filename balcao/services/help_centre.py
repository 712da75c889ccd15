"""The published articles of a Chatwoot help centre, from its public route."""

from __future__ import annotations

import httpx
from pydantic import BaseModel, Field

from balcao.errors import ServiceRefused, ServiceUnavailable
from balcao.services.settings import SECURE_ADDRESS, ServiceSettings
from balcao.services.transport import connect, send

SERVICE = "Central de ajuda do Chatwoot"
TIMEOUT_SECONDS = 20
PAGE_SIZE = 100
MOST_PAGES = 200

_PATH_SEGMENT = r"\w[\w.-]*\Z"
_REFUSALS: dict[int | None, str] = {
    401: "não reconheceu este endereço (HTTP 401). Use o endereço público do Chatwoot, ou o domínio do portal",
    404: "não encontrou o portal (HTTP 404). Confira o endereço e o slug do portal",
}


class HelpCentreSettings(ServiceSettings):
    base_url: str = Field(description=f"(ou em --url) o endereço do Chatwoot, {SECURE_ADDRESS}")
    portal: str = Field(
        regex=_PATH_SEGMENT,
        description="(ou em --portal) o slug do portal, que vem depois de /hc/",
        note="Só para `balcao knowledge sync`.",
        required_of_the_owner=False,
    )
    locale: str = Field("pt_BR", regex=_PATH_SEGMENT, description="(ou em --locale) o idioma dos artigos, como pt_BR")

    class Config:
        env_prefix = "CHATWOOT_"

    @property
    def origin(self) -> str:
        return f"{self.portal}/{self.locale}"


class HelpArticle(BaseModel):
    id: int = Field(ge=0, lt=2**63)
    title: str
    content: str | None = Field(...)


class _Page(BaseModel):
    payload: list[HelpArticle]


async def published_articles(settings: HelpCentreSettings, page_size: int = PAGE_SIZE) -> list[HelpArticle]:
    """All of them, or a `ServiceError`. The reply's own count includes drafts, so only an empty page ends the list."""
    articles: dict[int, HelpArticle] = {}
    async with connect(settings.base_url, TIMEOUT_SECONDS) as http:
        for number in range(1, MOST_PAGES + 2):
            page = await _page(http, settings.origin, number, page_size)
            if not page:
                return list(articles.values())
            if all(article.id in articles for article in page):
                raise ServiceUnavailable(SERVICE, f"repetiu os mesmos artigos na página {number}")
            articles |= {article.id: article for article in page}
    raise ServiceRefused(SERVICE, f"tem mais de {MOST_PAGES} páginas de artigos")


async def _page(http: httpx.AsyncClient, origin: str, number: int, size: int) -> list[HelpArticle]:
    request = http.build_request("GET", f"/hc/{origin}/articles.json", params={"page": number, "per_page": size})
    reply = await send(http, request)
    if reply.status in _REFUSALS:
        raise ServiceRefused(SERVICE, _REFUSALS[reply.status])
    if (page := reply.read_as(_Page)) is None:
        raise reply.failure(SERVICE)
    return page.payload
