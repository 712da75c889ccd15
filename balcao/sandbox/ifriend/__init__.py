"""A stand-in for iFriend. What it adds to the published contract is in services/ifriend/assumed.py."""

from balcao.sandbox.ifriend.routes import TOKEN, stand_in
from balcao.sandbox.ifriend.world import World

__all__ = ["TOKEN", "World", "stand_in"]
