"""Pix charges and refunds at Banco Inter.

Nothing here has run against the live bank, so the client allows for what is only assumed of it:

- An expired charge stays ATIVA, so its end is computed from its creation and its lifetime.
- A repeated PUT may update a charge, so the charge is read before any second one.
- A paid charge may lack its `pix` list, and is then looked up among the payments received.
- Limits count over a sliding minute with no Retry-After. Tokens are limited to five a minute, so a request for one is
  never repeated.
- A code may come cut at /spi/. It is accepted only if its own CRC matches once it is rebuilt.
"""

from balcao.services.inter.callbacks import callback_txids
from balcao.services.inter.charges import Charge, Payment
from balcao.services.inter.client import Exchange, InterClient
from balcao.services.inter.refunds import Refund, RefundRefused, RefundsNotAllowed
from balcao.services.inter.settings import InterSettings

__all__ = [
    "Charge",
    "Exchange",
    "InterClient",
    "InterSettings",
    "Payment",
    "Refund",
    "RefundRefused",
    "RefundsNotAllowed",
    "callback_txids",
]
