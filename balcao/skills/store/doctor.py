"""Whether Nuvemshop shows its products and orders, and takes draft orders."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing

from balcao.doctor.findings import Check, CheckContext, Finding, SkillDoctor
from balcao.services.nuvemshop import MissingScope, NuvemshopSettings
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
        try:
            await client.require_draft_scope(to_write=True)
        except MissingScope:
            yield Finding(
                "warning",
                "o aplicativo não pode criar rascunhos de pedido, então o cliente recebe o link do produto, "
                "e não um link de pagamento.",
                "Inclua os escopos read_draft_orders e write_draft_orders no aplicativo, reinstale-o na loja "
                "e ponha o novo token em NUVEMSHOP_TOKEN.",
            )
        else:
            yield Finding("fine", "deixou criar links de pagamento.")


def _checks(_context: CheckContext) -> Iterator[Check]:
    keys = "Confira NUVEMSHOP_STORE_ID e NUVEMSHOP_TOKEN no .env, a assinatura e os escopos do aplicativo."
    yield Check("Nuvemshop", nuvemshop(), keys, "NUVEMSHOP_BASE_URL")


DOCTOR = SkillDoctor(_checks)
