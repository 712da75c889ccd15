"""The templates, and the filters that they use."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from urllib.parse import urlencode

import segno
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from balcao.brazil.dates import format_day
from balcao.brazil.money import format_reais
from balcao.business import Business
from balcao.clock import Clock
from balcao.desk.contacts import Contact
from balcao.desk.skills import Tab, enabled_desks, of_skills
from balcao.skills.templates import loader_with_skills

_BOLD = re.compile(r"(?<!\w)\*([^*\s][^*\n]{0,200})\*(?!\w)")


def templates_for(business: Callable[[], Business], clock: Clock, contact: Callable[[str], Contact]) -> Environment:
    def local(moment: datetime, pattern: str = "%d/%m %H:%M") -> str:
        return moment.astimezone(business().zone).strftime(pattern)

    def day(which: date) -> str:
        return format_day(which, clock.now().astimezone(business().zone).date())

    templates = Environment(
        loader=loader_with_skills("balcao.desk"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(local=local, day=day, reais=reais, percent=percent, bold=bold, qr=qr, contact=contact)
    templates.globals.update(tabs=tabs, of_skills=of_skills)
    templates.globals["url"] = lambda path, **query: f"{path}?{urlencode(query)}"
    return templates


def tabs(business: Business) -> list[Tab]:
    desks = enabled_desks(business).values()
    return [
        ("/", "Conversas"),
        ("/testar", "Testar"),
        *[("/reservas", "Reservas")] * any(desk.day for desk in desks),
        *(tab for desk in desks for tab in desk.work_tabs),
        *[("/perguntas", "Perguntas"), ("/artigos", "Artigos")] * business.skills.knowledge,
        *(tab for desk in desks for tab in desk.settings_tabs),
        ("/relatorio", "Relatório"),
        ("/clientes", "Privacidade"),
    ]


def reais(amount: Decimal) -> str:
    return format_reais(amount).replace(" ", "\N{NO-BREAK SPACE}")


def percent(share: float) -> str:
    return f"{share:.0%}"


def bold(text: str) -> Markup:
    """WhatsApp's *bold*, put in after the text is escaped."""
    return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(text))))


@lru_cache(maxsize=64)
def qr(code: str) -> Markup:
    return Markup(segno.make_qr(code, error="m").svg_inline(omitsize=True, light="#fff", title="QR Code do Pix"))
