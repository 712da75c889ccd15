"""The public help centre of the portal `ajuda`. Its articles are model-written."""

from __future__ import annotations

from typing import Any, Literal

from aiohttp import web
from pydantic import BaseModel

from balcao.sandbox.control import read_order, refusal

PORTAL = "ajuda"
DEFAULT_PAGE = 25
LARGEST_PAGE = 100


class Article(BaseModel, extra="forbid"):
    id: int
    title: str
    content: str | None
    slug: str = "artigo"
    description: str | None = None
    locale: str = "pt_BR"
    status: Literal["published", "draft", "archived"] = "published"


class Portal(BaseModel, extra="forbid"):
    articles: list[Article]


DEMO_ARTICLES = (
    Article(
        id=1,
        slug="1700000001-achados-e-perdidos",
        title="Achados e perdidos",
        content="Objetos esquecidos ficam guardados na recepção por **45 dias**.",
    ),
    Article(
        id=2,
        slug="1700000002-carro-eletrico",
        title="Tem carregador para carro elétrico?",
        content="Sim. O carregador para carro elétrico fica ao lado da portaria e o uso é gratuito.",
    ),
    Article(
        id=3,
        slug="1700000003-bicicletas",
        title="Bicicletas",
        content="## Onde guardo a bicicleta?\n\nO bicicletário é coberto e tem 12 vagas.\n\n"
        "## Preciso levar cadeado?\n\nNão. A portaria empresta o cadeado.",
    ),
    Article(id=4, slug="1700000004-heliponto", title="Heliponto", content="Em estudo.", status="draft"),
    Article(id=5, slug="1700000005-lost-and-found", title="Lost and found", content="Kept for 45 days.", locale="en"),
)


class HelpCentre:
    def __init__(self) -> None:
        self._articles = list(DEMO_ARTICLES)

    async def list_articles(self, request: web.Request) -> web.Response:
        if request.match_info["portal"] != PORTAL:
            raise refusal(web.HTTPNotFound, "Resource could not be found")
        wanted, query = ("published", request.match_info["locale"]), request.query.get("query", "").casefold()
        found = [
            _public(article)
            for article in self._articles
            if (article.status, article.locale) == wanted and query in f"{article.title} {article.content}".casefold()
        ]
        size = min(_number(request, "per_page", DEFAULT_PAGE), LARGEST_PAGE)
        start = (_number(request, "page", 1) - 1) * size
        meta = {"articles_count": len(self._articles)}
        return web.json_response({"payload": found[start : start + size], "meta": meta})

    async def replace(self, request: web.Request) -> web.Response:
        portal = await read_order(request, Portal)
        self._articles = portal.articles
        return web.json_response(portal.dict())


def _public(article: Article) -> dict[str, Any]:
    return {
        **article.dict(exclude={"locale"}),
        "category": {"id": 1, "slug": "geral", "locale": article.locale},
        "last_updated_at": "2026-03-02T14:05:09.120Z",
        "link": f"hc/{PORTAL}/articles/{article.slug}",
    }


def _number(request: web.Request, name: str, default: int) -> int:
    given = request.query.get(name, "")
    return (int(given) if given.isdecimal() else 0) or default
