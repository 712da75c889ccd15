"""iFriend: experiences, their guides, customers and bookings."""

from balcao.services.ifriend.client import IFriendClient
from balcao.services.ifriend.models import AgePolicy, Created, Experience, Guide, Listing, Variation
from balcao.services.ifriend.order import Fare, Named, Order, Passenger
from balcao.services.ifriend.settings import IFriendSettings

__all__ = [
    "AgePolicy",
    "Created",
    "Experience",
    "Fare",
    "Guide",
    "IFriendClient",
    "IFriendSettings",
    "Listing",
    "Named",
    "Order",
    "Passenger",
    "Variation",
]
