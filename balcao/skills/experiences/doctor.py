"""Whether iFriend lists its experiences."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing

from balcao.doctor.findings import Check, CheckContext, Finding, SkillDoctor
from balcao.services.ifriend import IFriendSettings
from balcao.services.ifriend.client import IFriendClient


async def ifriend() -> AsyncIterator[Finding]:
    async with aclosing(IFriendClient(IFriendSettings.load())) as client:
        if listings := await client.listings():
            await client.experience(listings[0].id)
            yield Finding("fine", f"passeios à venda: {len(listings)}.")
        else:
            yield Finding("warning", "não listou nenhum passeio.", "Peça à iFriend que libere os passeios desse token.")


def _checks(_context: CheckContext) -> Iterator[Check]:
    keys = "Confira IFRIEND_TOKEN no .env, e as rotas de IFRIEND_ASSUMED."
    yield Check("iFriend", ifriend(), keys, "IFRIEND_BASE_URL")


DOCTOR = SkillDoctor(_checks)
