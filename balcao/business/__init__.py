"""The owner's business.yml: its schema and its reader."""

from balcao.business.handoff import HandoffSettings, Priority, Reason, Route, Topic
from balcao.business.rates import Rate
from balcao.business.reading import BusinessFile, read_business
from balcao.business.schema import Business
from balcao.business.suites import Branch, Extra, Nightly, Suite

__all__ = [
    "Branch",
    "Business",
    "BusinessFile",
    "Extra",
    "HandoffSettings",
    "Nightly",
    "Priority",
    "Rate",
    "Reason",
    "Route",
    "Suite",
    "Topic",
    "read_business",
]
