"""Nuvemshop and iFriend."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import aclosing

from balcao.doctor.findings import Finding
from balcao.services.ifriend import IFriendSettings
from balcao.services.ifriend.client import IFriendClient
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


async def ifriend() -> AsyncIterator[Finding]:
    async with aclosing(IFriendClient(IFriendSettings.load())) as client:
        if listings := await client.listings():
            await client.experience(listings[0].id)
            yield Finding("fine", f"passeios à venda: {len(listings)}.")
        else:
            yield Finding("warning", "não listou nenhum passeio.", "Peça à iFriend que libere os passeios desse token.")
