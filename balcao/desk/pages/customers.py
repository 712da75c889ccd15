"""Export or erase what is kept about a customer, as the LGPD lets them ask."""

from __future__ import annotations

import json

from aiohttp import web

from balcao.desk.sessions import Flash
from balcao.desk.visit import Routes, Visit, download
from balcao.errors import BalcaoError

_LONGEST_QUERY = 256
routes = Routes(owner=True)


@routes.get("/clientes")
def search(visit: Visit) -> web.StreamResponse:
    query = visit["busca"][:_LONGEST_QUERY]
    found = visit.app.privacy.find(query) if query else []
    return visit.page("customers", query=query, found=found)


@routes.post("/clientes/exportar")
def export(visit: Visit) -> web.StreamResponse:
    privacy, conversation, only = visit.app.privacy, visit["c"], visit["only"]
    kept = privacy.export_records(conversation, only) if only else privacy.export(conversation)
    visit.record("export", f"Exportou {'um registro' if only else 'os dados'} de um cliente.", conversation)
    return download("cliente.json", json.dumps(kept, ensure_ascii=False, indent=2).encode(), "application/json")


@routes.get("/clientes/apagar")
def ask_to_confirm(visit: Visit) -> web.StreamResponse:
    return visit.page("erasing", conversation=visit["c"])


@routes.post("/clientes/apagar")
def erase(visit: Visit) -> web.StreamResponse:
    if not (visit["c"] and visit["confirmed"]):
        raise BalcaoError("Nada foi apagado. Marque a confirmação.")
    kept = visit.app.privacy.erase(visit["c"])
    visit.record("erasure", "Apagou os dados de um cliente.")
    return visit.redirect(Flash("Os dados do cliente foram apagados.", details=kept), "/clientes")
