"""The suites' pages."""

from __future__ import annotations

from balcao.desk.skills import SkillDesk
from balcao.skills.suites.pages import booking, customer, day, feeds, prices, refunds
from balcao.skills.suites.skill import REFUNDS_PAGE

DESK = SkillDesk(
    day=day.values_of,
    records=customer.records,
    with_code=customer.with_code,
    found=customer.found,
    routes=[route for page in (day, booking, refunds, prices, feeds) for route in page.routes],
    work_tabs=[(REFUNDS_PAGE, "Devoluções")],
    settings_tabs=[(prices.PATH, "Preços")],
)
