"""From iFriend's JSON to our models. A reply that does not fit raises ValueError or TypeError."""

from __future__ import annotations

import re
from decimal import Decimal
from typing import Any

from balcao.brazil.money import CENTAVO, format_reais
from balcao.services.ifriend.assumed import Assumed
from balcao.services.ifriend.models import AgePolicy, Created, Experience, Guide, Listing, Variation

_AMOUNT = re.compile(r"[0-9]{1,7}(?:\.[0-9]+)?")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?")


def dig(data: Any, path: str) -> Any:
    for key in filter(None, path.split(".")):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def identifier(value: Any) -> int:
    """A number, or a link that ends in one."""
    return int(str(value).rpartition("/")[2])


def listing(data: Any, names: Assumed) -> Listing:
    return Listing(**_fields(data, id="id", title=names.title, city=names.city, description=names.description))


def experience(data: Any, names: Assumed) -> Experience:
    in_reais = dig(data, names.currency) in (None, "BRL")
    links = dig(data, "experienceIfriends") or ()
    guides = (dig(link, names.guide_id) if isinstance(link, dict) else link for link in links)
    return Experience(
        **listing(data, names).dict(),
        **_fields(data, provider=names.provider, minutes=names.minutes),
        exclusive=_flag(data.get("exclusive")),
        shelf=_flag(data.get("shelfExperience")),
        guide_ids=tuple(dict.fromkeys(identifier(guide) for guide in guides if guide is not None)),
        price=(_amount(dig(data, names.price)) or None) if in_reais else None,
        times=tuple(sorted({_clock(time) for time in dig(data, names.times) or ()})),
        variations=tuple(_variation(each, names, in_reais) for each in dig(data, names.variations) or ()),
    )


def guide(data: Any, names: Assumed) -> Guide:
    price, photo = dig(data, names.guide_price), str(dig(data, names.guide_photo))
    languages = dig(data, names.guide_languages) or ()
    amount = _amount(price)
    return Guide(
        **_fields(
            data, id="id", name=names.guide_name, city=names.guide_city, rating=names.guide_rating, bio=names.guide_bio
        ),
        languages=tuple(re.findall(r"\w+", languages) if isinstance(languages, str) else languages),
        price=format_reais(amount) if amount else price if amount is None and isinstance(price, str) else "",
        photo=photo if re.fullmatch(r"https?://\S+", photo) else "",
    )


def created(data: Any, names: Assumed) -> Created:
    return Created(id=identifier(dig(data, "id")), total=_amount(dig(data, names.booking_total)))


def _variation(data: Any, names: Assumed, in_reais: bool) -> Variation:
    policies = (
        AgePolicy(
            **_fields(
                policy, id="id", name=names.policy_name, min_age=names.policy_min_age, max_age=names.policy_max_age
            ),
            price=_amount(dig(policy, names.policy_price)) if in_reais else None,
        )
        for policy in dig(data, names.age_policies) or ()
    )
    return Variation(**_fields(data, id="id", name=names.variation_name), policies=tuple(policies))


def _fields(data: Any, **paths: str) -> dict[str, Any]:
    return {name: value for name, path in paths.items() if (value := dig(data, path)) is not None}


def _flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def _amount(value: Any) -> Decimal | None:
    return Decimal(str(value)).quantize(CENTAVO) if _AMOUNT.fullmatch(str(value)) else None


def _clock(value: Any) -> str:
    if not (match := _CLOCK.fullmatch(value)):
        raise ValueError("not a clock time")
    return f"{match[1]:0>2}:{match[2]}"
