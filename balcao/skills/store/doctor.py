"""Whether Nuvemshop shows its products and orders."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing

from balcao.doctor.findings import Check, CheckContext, Finding, SkillDoctor
from balcao.services.nuvemshop import NuvemshopSettings
from balcao.services.nuvemshop.client import NuvemshopClient

_NOBODY = "ninguem@balcao.invalid"


async def nuvemshop() -> AsyncIterator[Finding]:
    async with aclosing(NuvemshopClient(NuvemshopSettings.load())) as client:
        if await anext(client.catalogue()):
            yield Finding("fine", "mostrou os produtos.")
        else:
            yield Finding("warning", "a loja não tem produtos publicados.", "Publique-os no painel da Nuvemshop.")
        await client.orders_of(_NOBODY)
        yield Finding("fine", "deixou consultar pedidos.")


def _checks(_context: CheckContext) -> Iterator[Check]:
    keys = "Confira NUVEMSHOP_STORE_ID e NUVEMSHOP_TOKEN no .env, a assinatura e os escopos do aplicativo."
    yield Check("Nuvemshop", nuvemshop(), keys, "NUVEMSHOP_BASE_URL")


DOCTOR = SkillDoctor(_checks)
