"""A stand-in for one Nuvemshop store."""

from balcao.sandbox.nuvemshop.access import environment, throttled
from balcao.sandbox.nuvemshop.export import read_export
from balcao.sandbox.nuvemshop.routes import stand_in

__all__ = ["environment", "read_export", "stand_in", "throttled"]
