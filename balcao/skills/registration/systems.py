"""The outside systems: which of them a business uses, and the data without which each gets no customer."""

from __future__ import annotations

from collections.abc import Sequence

from balcao.services.egestor import EGestorSettings
from balcao.services.hubspot import HubSpotSettings
from balcao.services.settings import ServiceSettings
from balcao.skills.registration.draft import Field
from balcao.skills.registration.tables import System

KEYS: dict[System, type[ServiceSettings]] = {"hubspot": HubSpotSettings, "egestor": EGestorSettings}
NEEDS: dict[System, tuple[Field, ...]] = {  # a record is found again by the first, so a retry makes no second one
    "hubspot": ("email",),
    "egestor": ("document", "address", "cep"),
}


def in_use(given: Sequence[ServiceSettings] = ()) -> list[System]:
    """One whose key is blank is left out. Two blanks are a mistake, which must show as missing keys."""
    used = [name for name, keys in KEYS.items() if keys.is_set() or any(isinstance(each, keys) for each in given)]
    return used or list(KEYS)
