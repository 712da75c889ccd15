"""A message as the one variable of the owner's approved template."""

from __future__ import annotations

from balcao.business import Business
from balcao.business.channels import Template
from balcao.messaging.menus import cut, length
from balcao.services.messages import NotSent

_LONGEST_VARIABLE = 800  # the template's own words share the body's 1,024


def filled(business: Business, service: str, text: str) -> tuple[Template, str]:
    """Meta refuses a variable with a line break, a tab or a run of spaces."""
    if business.channels.template is None:
        raise NotSent(service, "o modelo de mensagem saiu do business.yml", "give_up")
    line = " · ".join(" ".join(part.split()) for part in text.splitlines() if part.strip())
    return business.channels.template, line if length(line) <= _LONGEST_VARIABLE else cut(line, _LONGEST_VARIABLE) + "…"
