"""The templates, and the filters that they use."""

from __future__ import annotations

import re
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from urllib.parse import urlencode

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from balcao.brazil.dates import format_day
from balcao.brazil.money import format_reais
from balcao.desk.contacts import Contact
from balcao.wiring import App

_BOLD = re.compile(r"(?<!\w)\*([^*\s][^*\n]{0,200})\*(?!\w)")


def templates_for(app: App) -> Environment:
    def local(moment: datetime, pattern: str = "%d/%m %H:%M") -> str:
        return moment.astimezone(app.business().zone).strftime(pattern)

    def day(which: date) -> str:
        return format_day(which, app.clock.now().astimezone(app.business().zone).date())

    templates = Environment(
        loader=PackageLoader("balcao.desk"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(local=local, day=day, reais=reais, percent=percent, bold=bold, qr=qr)
    templates.filters["contact"] = lambda conversation: Contact.of(app, conversation)
    templates.globals["url"] = lambda path, **query: f"{path}?{urlencode(query)}"
    return templates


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
