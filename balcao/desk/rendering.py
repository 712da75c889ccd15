"""The templates, and the filters that they use."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

import segno
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from balcao.brazil.dates import format_day
from balcao.brazil.money import format_reais
from balcao.brazil.phones import format_phone
from balcao.business import Business
from balcao.clock import Clock
from balcao.desk.accounts import Person
from balcao.desk.contacts import Contact
from balcao.desk.paging import PAGE
from balcao.desk.skills import Tab, enabled_desks, of_skills
from balcao.desk.transcript import delivery_of
from balcao.services.sharing.account import digest
from balcao.skills.templates import loader_with_skills

_OWNERS_TABS = [
    ("/relatorio", "Relatório"),
    ("/clientes", "Privacidade"),
    ("/equipe", "Equipe"),
    ("/registro", "Registro"),
]
_BOLD = re.compile(r"(?<!\w)\*([^*\s][^*\n]{0,200})\*(?!\w)")


def templates_for(business: Callable[[], Business], clock: Clock, contact: Callable[[str], Contact]) -> Environment:
    def local(moment: datetime, pattern: str = "%d/%m %H:%M") -> str:
        return moment.astimezone(business().zone).strftime(pattern)

    def day(which: date) -> str:
        return format_day(which, clock.now().astimezone(business().zone).date())

    def ago(moment: datetime) -> str:
        """As a list of chats gives it."""
        days = (clock.now().astimezone(business().zone).date() - moment.astimezone(business().zone).date()).days
        return local(moment, "%H:%M" if days == 0 else "ontem %H:%M" if days == 1 else "%d/%m/%y")

    templates = Environment(
        loader=loader_with_skills("balcao.desk"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(local=local, day=day, reais=reais, percent=percent, bold=bold, qr=qr, contact=contact)
    templates.filters.update(ago=ago, phone=format_phone, delivery=delivery_of, at_page=at_page, element_id=element_id)
    templates.globals.update(tabs=tabs, of_skills=of_skills)
    templates.globals["url"] = lambda path, **query: f"{path}?{urlencode(query)}"
    return templates


def tabs(business: Business, person: Person) -> list[Tab]:
    desks = enabled_desks(business).values()
    return [
        ("/", "Conversas"),
        ("/testar", "Testar"),
        *[("/reservas", "Reservas")] * any(desk.day for desk in desks),
        *(tab for desk in desks for tab in desk.work_tabs),
        *[("/perguntas", "Perguntas"), ("/artigos", "Artigos")] * business.skills.knowledge,
        *(tab for desk in desks for tab in desk.settings_tabs),
        *(_OWNERS_TABS if person.is_owner else ()),
        ("/conta", "Minha conta"),
    ]


def at_page(address: str, number: int) -> str:
    path, _, query = address.partition("?")
    kept = [(name, value) for name, value in parse_qsl(query) if name != PAGE]
    return f"{path}?{urlencode([*kept, (PAGE, number)])}"


def element_id(what: object) -> str:
    """By its id the script knows a card or a form again, wherever it has moved."""
    return f"e{digest(str(what))[:12]}"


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
