"""The owner's business.yml: its schema and its reader."""

from balcao.business.handoff import HandoffSettings, Priority, Reason, Route, Topic
from balcao.business.reading import BusinessFile, read_business
from balcao.business.schema import Business
from balcao.business.suites import Nightly, Suite

__all__ = [
    "Business",
    "BusinessFile",
    "HandoffSettings",
    "Nightly",
    "Priority",
    "Reason",
    "Route",
    "Suite",
    "Topic",
    "read_business",
]
