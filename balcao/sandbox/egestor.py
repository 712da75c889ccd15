"""An eGestor account. Where the contract leaves a doubt, it takes the reading that is hardest on a client."""

from __future__ import annotations

import json
import secrets
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path
from typing import Any

from aiohttp import web

from balcao.clock import Clock
from balcao.sandbox.keeping import Kept, Quota

PERSONAL_TOKEN = "demo-egestor-token"
_PAGE, _TOKEN_SECONDS = 50, 900
_LISTS = ("tipo", "emails", "fones", "tags")
_OTHERS = """
    nome fantasia nomeParaContato cpfcnpj dtNasc cep logradouro numero complemento bairro codIBGE uf pais obs
    clienteFinal indicadorIE inscricaoEstadual inscricaoEstadualST inscricaoMunicipal suframa
"""
_BLANK: dict[str, Any] = dict.fromkeys(_OTHERS.split(), "") | {name: [] for name in _LISTS}
_USUAL_FIELDS = "codigo,nome,tipo,emails,fones,cidade,uf,clienteFinal,tags"
_A_SUPPLIER = {
    "nome": "Hortifruti Ilha Rasa Ltda", "tipo": ["fornecedor"], "cpfcnpj": "47219650000196", "indicadorIE": 1,
    "emails": ["ilharasa@caixademo.com.br"], "fones": ["24988770011"], "inscricaoEstadual": "77001122",
    "tags": ["feira"],
}  # fmt: skip

Json = dict[str, Any]


def environment(base_url: str) -> dict[str, str]:
    return {"EGESTOR_BASE_URL": f"{base_url.rstrip('/')}/egestor", "EGESTOR_PERSONAL_TOKEN": PERSONAL_TOKEN}


def _error(kind: type[web.HTTPClientError], message: str, fields: list[str] | None = None) -> web.HTTPClientError:
    body = {"errCode": kind.status_code, "errMsg": message, "errObs": None, "errFields": fields}
    return kind(text=json.dumps(body), content_type="application/json")


class Account:
    def __init__(self, clock: Clock, data: Path | None) -> None:
        self._kept = Kept(data, "egestor", {"1": _BLANK | _A_SUPPLIER})
        self._contacts: dict[str, Json | None] = self._kept.state  # None for one that was deleted
        self._clock, self._quota = clock, Quota(60, timedelta(minutes=1), clock)
        self._expiries: dict[str, float] = {}

    def stand_in(self) -> list[web.RouteDef]:
        return [
            web.post("/oauth/access_token", self._route(self._grant, needs_token=False)),
            web.get("/v1/contatos", self._route(self._list)),
            web.post("/v1/contatos", self._route(self._create)),
            web.get("/v1/contatos/{code}", self._route(self._read)),
            web.put("/v1/contatos/{code}", self._route(self._replace)),
            web.delete("/v1/contatos/{code}", self._route(self._delete)),
        ]

    def _route(
        self, answer: Callable[[web.Request, Json], Json], needs_token: bool = True
    ) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            if (left := self._quota.spend()) is None:
                raise _error(web.HTTPTooManyRequests, "Limite de requisições atingido")
            expiry = self._expiries.get(request.headers.get("Authorization", ""), 0)
            if needs_token and expiry <= self._clock.now().timestamp():
                raise _error(web.HTTPUnauthorized, "Token inválido ou expirado")
            try:
                content = answer(request, json.loads(await request.read() or "{}"))
            except (ValueError, KeyError, TypeError, AttributeError):
                raise _error(web.HTTPBadRequest, "Requisição inválida") from None
            if request.method != "GET":
                self._kept.save()
            return web.json_response(content, headers={"X-RateLimit-Limit": "60", "X-RateLimit-Remaining": str(left)})

        return handle

    def _grant(self, _request: web.Request, body: Json) -> Json:
        if body != {"grant_type": "personal", "personal_token": PERSONAL_TOKEN}:
            raise _error(web.HTTPBadRequest, "Token pessoal inválido")
        token = secrets.token_hex(16)
        self._expiries[f"Bearer {token}"] = self._clock.now().timestamp() + _TOKEN_SECONDS
        return {"access_token": token, "token_type": "Bearer", "expires_in": _TOKEN_SECONDS}

    def _list(self, request: web.Request, _body: Json) -> Json:
        """`filtro` does not look at the document."""
        query, page = request.query, int(request.query.get("page", 1))
        records = [
            self._whole(code)
            for code, contact in self._contacts.items()
            if contact
            and query.get("email", "").lower() in " ".join(contact["emails"]).lower()
            and query.get("filtro", "").lower() in str([code, *(contact[key] for key in ("nome", *_LISTS[1:]))]).lower()
        ]
        fields = query.get("fields", _USUAL_FIELDS).split(",")
        rows = [{name: record[name] for name in fields} for record in records[(page - 1) * _PAGE : page * _PAGE]]
        pages = {"current_page": page, "last_page": max(1, -(-len(records) // _PAGE)), "next_page_url": None}
        return {"total": len(records), "per_page": _PAGE, **pages, "data": rows}

    def _create(self, _request: web.Request, body: Json) -> Json:
        code = len(self._contacts) + 1
        self._contacts[str(code)] = _checked(body)
        return {"codigo": code, "nome": body["nome"]}

    def _read(self, request: web.Request, _body: Json) -> Json:
        return self._whole(request.match_info["code"])

    def _replace(self, request: web.Request, body: Json) -> Json:
        code = self._read(request, body)["codigo"]
        self._contacts[code] = _checked(body)
        return self._whole(code)

    def _delete(self, request: web.Request, body: Json) -> Json:
        self._contacts[self._read(request, body)["codigo"]] = None
        return {"code": "200", "msg": "Contato excluído", "obs": None, "fields": None}

    def _whole(self, code: str) -> Json:
        if (contact := self._contacts.get(code)) is None:
            raise _error(web.HTTPGone if code in self._contacts else web.HTTPNotFound, "Registro não encontrado")
        return {"codigo": code, **contact, "cidade": "", "dtCad": "2026-12-01 09:00:00"}


def _checked(body: Json) -> Json:
    """What is left out is wiped, and a repeated document is not refused."""
    wrong = sorted(body.keys() - _BLANK.keys())
    wrong += [name for name in _LISTS if not isinstance(body.get(name, []), list)]
    wrong += [name for name in ("nome", "tipo") if not body.get(name)]
    if wrong:
        raise _error(web.HTTPBadRequest, "Campos inválidos", wrong)
    if len(body["nome"]) > 60:
        raise _error(web.HTTPUnprocessableEntity, "Valor fora do permitido", ["nome"])
    return _BLANK | body
