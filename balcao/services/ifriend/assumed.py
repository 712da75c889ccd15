"""Every route and field that iFriend has not published. IFRIEND_ASSUMED overrides any of them.

In a reply's field, a dot goes one level down: "price.amount".
"""

from __future__ import annotations

from pydantic import BaseModel, Field

_PATH = r"/(?!/)[!-~]*\Z"


class Assumed(BaseModel, extra="forbid", frozen=True):
    auth_header: str = Field(default="Authorization", regex=r"[A-Za-z0-9-]+\Z")
    auth_prefix: str = Field(default="Bearer ", regex=r"[ -~]*\Z")

    list_path: str = Field(default="/experiences", regex=_PATH)
    booking_path: str = Field(default="/bookings", regex=_PATH)
    new_customer_path: str = Field(default="/users", regex=_PATH)

    page_parameter: str = "page"
    list_items: str = "items"  # empty if the reply is the list itself
    list_pages: str = "totalPages"

    title: str = "title"
    city: str = "city"
    description: str = "description"
    minutes: str = "durationMinutes"
    price: str = "price"
    currency: str = "currency"
    provider: str = "provider"
    times: str = "times"
    guide_id: str = "ifriend.id"  # in an item of experienceIfriends, whose own id may not be the guide's

    variations: str = "variations"
    variation_name: str = "name"
    age_policies: str = "agePolicies"
    policy_name: str = "name"
    policy_min_age: str = "minAge"
    policy_max_age: str = "maxAge"
    policy_price: str = "price"

    guide_name: str = "name"
    guide_city: str = "city"
    guide_rating: str = "rating"
    guide_languages: str = "languages"
    guide_price: str = "price"
    guide_bio: str = "bio"
    guide_photo: str = "photo"

    customer_items: str = "items"
    customer_email: str = "email"
    customer_name: str = "name"
    customer_phone: str = "phone"
    customer_birthday: str = "birthday"

    female: str = "f"
    booking_total: str = "price"
