"""Products and orders of a Nuvemshop store."""

from balcao.skills.store.store import Store

__all__ = ["Store"]
