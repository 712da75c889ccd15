"""How much a shopper means to spend."""

from __future__ import annotations

import re
from decimal import Decimal

from balcao.brazil.numbers import CARDINALS, read_cardinal

_TENS = "|".join(word for word, value in CARDINALS.items() if value >= 10)
_FIGURE = (
    rf"(?:[0-9]{{1,3}}(?:\.[0-9]{{3}})|[0-9]{{1,6}})(?:,[0-9]{{2}})?|(?:{_TENS})(?: e (?:{'|'.join(CARDINALS)})\b)*"
)
_CURRENCY = r" ?(?:reais|real|contos?|pilas?)\b"
_NOT_MONEY = r"(?![0-9/:]| ?(?:h|hs|horas?|dias?|anos?|vezes|x|kg|g|l|ml|cm|litros?|pessoas)\b)"
_AROUND = Decimal("1.2")


def _amount(name: str) -> str:
    return rf"(?:uns |umas )?(?:r\$ ?)?(?P<{name}>{_FIGURE})(?:{_CURRENCY}|\b{_NOT_MONEY})"


BUDGET = re.compile(
    rf"\b(?:(?:entre|de) {_amount('least')} (?:e|a|ate) {_amount('most')}"
    rf"|(?:(?:gastar|gastando|pagar|de|por) )?"
    rf"(?:ate|menos de|abaixo de|no maximo|no max|nao passe de) {_amount('limit')}"
    rf"|(?:(?:so )?tenho|gastar|orcamento(?: e)?(?: de)?) {_amount('has')}"
    rf"|(?:na faixa d(?:e|os)|em torno de|por volta de|cerca de|(?:de |por )?(?=uns )) ?{_amount('around')}"
    rf"|(?:acima de|a partir de) {_amount('floor')}"
    rf"|(?:com|de) (?=r\$|\w+{_CURRENCY}){_amount('exactly')})"
)


def budget_in(folded: str) -> tuple[Decimal | None, Decimal | None]:
    """The least and the most. "Uns 100" allows a fifth more, and "até uns 100" does not."""
    match = BUDGET.search(folded)
    found = {name: _read(written) for name, written in match.groupdict().items() if written} if match else {}
    if "around" in found:
        return None, found["around"] * _AROUND
    most = next((found[name] for name in ("most", "limit", "has", "exactly") if name in found), None)
    return found.get("least") or found.get("floor"), most


def _read(written: str) -> Decimal:
    spelled = read_cardinal(written.split())
    return Decimal(spelled.value) if spelled else Decimal(written.replace(".", "").replace(",", "."))
