"""A stand-in for one Nuvemshop store."""

from balcao.sandbox.nuvemshop.access import environment, throttled
from balcao.sandbox.nuvemshop.routes import stand_in

__all__ = ["environment", "stand_in", "throttled"]
