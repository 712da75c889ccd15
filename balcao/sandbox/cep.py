"""ViaCEP, with a handful of CEPs."""

from __future__ import annotations

import re

from aiohttp import web

_KEYS = ("logradouro", "complemento", "bairro", "localidade", "uf", "ibge")
_PLACES = {
    "80010000": ("Rua José Loureiro", "", "Centro", "Curitiba", "PR", "4106902"),
    "01001000": ("Praça da Sé", "lado ímpar", "Sé", "São Paulo", "SP", "3550308"),
    "82999123": ("Rua Cerro Azul", "até 999", "Vila Inventada", "Curitiba", "PR", "4106902"),
    "37548999": ("", "", "", "Conceição dos Ouros", "MG", "3117801"),
}


def stand_in() -> list[web.RouteDef]:
    return [web.get("/ws/{cep}/json/", _find)]


def environment(base_url: str) -> dict[str, str]:
    return {"CEP_BASE_URL": f"{base_url.rstrip('/')}/cep"}


async def _find(request: web.Request) -> web.Response:
    cep = request.match_info["cep"]
    if not re.fullmatch("[0-9]{8}", cep):
        return web.Response(status=400, text="<h1>Http 400</h1>", content_type="text/html")
    if cep not in _PLACES:
        return web.json_response({"erro": "true" if int(cep) % 2 else True})
    return web.json_response({"cep": f"{cep[:5]}-{cep[5:]}", **dict(zip(_KEYS, _PLACES[cep], strict=True))})
