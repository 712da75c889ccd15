"""Immediate charges, and the Pix received for them. An expired charge stays ATIVA, as in the standard."""

from __future__ import annotations

import json
import re
import uuid

from aiohttp import web
from pydantic import BaseModel

from balcao.sandbox.inter.bank import Bank, Json
from balcao.sandbox.inter.codes import code_for, damaged, location_for
from balcao.sandbox.inter.lists import page_of
from balcao.sandbox.inter.problems import invalid, not_found, validated
from balcao.sandbox.inter.terms import Terms
from balcao.sandbox.traffic import FAULT_MODES

REMOVAL = {"status": "REMOVIDA_PELO_USUARIO_RECEBEDOR"}


class Changes(BaseModel):
    __root__: Json


class Charges:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    async def put(self, request: web.Request) -> web.Response:
        txid = request.match_info["txid"]
        if not re.fullmatch(r"[a-zA-Z0-9]{26,35}", txid):
            raise invalid("cob", {"txid": "must be 26 to 35 letters and digits"})
        terms = validated("cob", Terms, await request.read()).dict(exclude_none=True)
        charge = self._bank.charges.setdefault(txid, self._new(txid, terms))
        self._revise(charge, terms=terms)
        return web.json_response(_view(charge, request), status=201)

    async def patch(self, request: web.Request) -> web.Response:
        charge = self._find(request)
        changes = validated("cob", Changes, await request.read()).__root__
        if changes == REMOVAL:
            self._revise(charge, **REMOVAL)
        elif "status" in changes:
            raise invalid("cob", {"status": f"must be {REMOVAL['status']}, with no other field"})
        else:
            terms = validated("cob", Terms, json.dumps({**charge["terms"], **changes}))
            self._revise(charge, terms=terms.dict(exclude_none=True))
        return web.json_response(_view(charge, request))

    async def get(self, request: web.Request) -> web.Response:
        return web.json_response(_with_payments(self._find(request), request))

    async def search(self, request: web.Request) -> web.Response:
        created = ((charge["created"], _with_payments(charge, request)) for charge in self._bank.charges.values())
        status = request.query.get("status")
        return page_of("cobs", [(at, each) for at, each in created if status in (None, each["status"])], request)

    async def received(self, request: web.Request) -> web.Response:
        payments = (pix for charge in self._bank.charges.values() for pix in charge["pix"])
        txid = request.query.get("txId")
        return page_of("pix", [(pix["horario"], pix) for pix in payments if txid in (None, pix["txid"])], request)

    def _find(self, request: web.Request) -> Json:
        charge = self._bank.charges.get(request.match_info["txid"])
        if charge is None:
            raise not_found("cob")
        return charge

    def _new(self, txid: str, terms: Json) -> Json:
        return {
            "txid": txid,
            "terms": terms,
            "status": "ATIVA",
            "revision": 0,
            "created": self._bank.timestamp(),
            "location": location_for(uuid.uuid4().hex),
            "location_id": len(self._bank.charges) + 1,
            "pix": [],
        }

    def _revise(self, charge: Json, **changes: object) -> None:
        if charge["status"] != "ATIVA":
            raise invalid("cob", {"status": "only a charge that is ATIVA can change"})
        if any(charge[key] != value for key, value in changes.items()):
            charge.update(changes, revision=charge["revision"] + 1)
        self._bank.save()


def _with_payments(charge: Json, request: web.Request) -> Json:
    return _view(charge, request) | ({} if "no_pix_list" in request[FAULT_MODES] else {"pix": charge["pix"]})


def _view(charge: Json, request: web.Request) -> Json:
    terms, location, created = charge["terms"], charge["location"], charge["created"]
    return {
        **terms,
        "txid": charge["txid"],
        "revisao": charge["revision"],
        "status": charge["status"],
        "calendario": {**terms["calendario"], "criacao": created},
        "loc": {"id": charge["location_id"], "tipoCob": "cob", "criacao": created, "location": location},
        "location": location,
        "pixCopiaECola": damaged(code_for(location, terms["valor"]["original"]), request[FAULT_MODES]),
    }
