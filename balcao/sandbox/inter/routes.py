"""Inter's endpoints, each with its scope and its production limit per minute."""

from __future__ import annotations

from aiohttp import web

from balcao.sandbox.inter.access import Access
from balcao.sandbox.inter.bank import Bank
from balcao.sandbox.inter.charges import Charges
from balcao.sandbox.inter.refunds import Refunds
from balcao.sandbox.inter.webhooks import Webhooks


def stand_in(bank: Bank) -> list[web.RouteDef]:
    access, charges, refunds, webhooks = Access(bank), Charges(bank), Refunds(bank), Webhooks(bank)
    return [
        web.post("/oauth/v2/token", access.issue_token),
        web.put("/pix/v2/cob/{txid}", access.guard(charges.put, "cob.write", 120)),
        web.patch("/pix/v2/cob/{txid}", access.guard(charges.patch, "cob.write", 120)),
        web.get("/pix/v2/cob/{txid}", access.guard(charges.get, "cob.read", 120)),
        web.get("/pix/v2/cob", access.guard(charges.search, "cob.read", 120)),
        web.get("/pix/v2/pix", access.guard(charges.received, "pix.read", 120)),
        web.get("/pix/v2/pix/{e2eId}", access.guard(refunds.get_payment, "pix.read", 120)),
        web.put("/pix/v2/pix/{e2eId}/devolucao/{id}", access.guard(refunds.put, "pix.write", 120)),
        web.get("/pix/v2/pix/{e2eId}/devolucao/{id}", access.guard(refunds.get, "pix.read", 120)),
        web.put("/pix/v2/webhook/{key}", access.guard(webhooks.put, "webhook.write", 10)),
        web.delete("/pix/v2/webhook/{key}", access.guard(webhooks.delete, "webhook.write", 10)),
        web.get("/pix/v2/webhook/{key}", access.guard(webhooks.get, "webhook.read", 10)),
    ]
