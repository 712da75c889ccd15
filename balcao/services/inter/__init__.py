"""Pix charges and refunds at Banco Inter."""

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
