"""Inter's callback is unsigned, so all that is taken from it is which charges to ask the bank about."""

from __future__ import annotations

from balcao.services.inter.charges import TXID


def callback_txids(body: object) -> list[str]:
    """Each valid txid once, in order, from `{"pix": [...]}` or a bare list."""
    received = body.get("pix") if isinstance(body, dict) else body
    if not isinstance(received, list) or not all(isinstance(pix, dict) for pix in received):
        raise ValueError("not a Pix callback")
    txids = (pix.get("txid") for pix in received)
    return list(dict.fromkeys(txid for txid in txids if isinstance(txid, str) and TXID.fullmatch(txid)))
