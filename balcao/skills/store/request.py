"""What a message asks of a store, read without the catalogue: to buy, a price, an offer, a limit."""

from __future__ import annotations

import re
from decimal import Decimal

from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.skills.store.clauses import PRICE_LIMIT, Clause, Term, clauses_of

_BUYS = re.compile(r"\b(?:vend(?:em?|er|endo|a)|comprar|compro|adquirir|encomendar|trabalham? com)\b")
_SUPPOSES = re.compile(r"\b(?:se|caso|quando|depois (?:de|que)|ao)(?: eu| a gente)? compr[ao]r?\b")
_SEEKS = re.compile(r"\b(?:procur\w+|busc\w+|quer\w+|precis\w+|gostaria|atras)\b(?! (?:de )?saber se)")
_PRICES = re.compile(r"\b(?:quanto|precos?|valor(?:es)?|custam?)\b")
_HAS = re.compile(r"\b(?:tem|ten|teem|teriam?|possuem|estoque|disponive(?:l|is)|link|mostr\w+)\b")
_OFFERS = re.compile(r"\b(?:promo\w*|ofertas?|liquidacao|com desconto|descontos? (?:em alg\w+|na loja))\b")
_ANYTHING = re.compile(r"\b(?:algo|coisas?|produtos?|item|itens)\b")


class Request:
    def __init__(self, text: str) -> None:
        self.text, self.plain = text, fold(respell(text))
        self.buys, self.seeks = bool(_BUYS.search(_SUPPOSES.sub("", self.plain))), bool(_SEEKS.search(self.plain))
        self.asks_price, self.wants_offers = bool(_PRICES.search(self.plain)), bool(_OFFERS.search(self.plain))
        self.takes_anything = bool(_ANYTHING.search(self.plain))
        self.sounds_like_shopping = self.buys or self.seeks or self.asks_price or bool(_HAS.search(self.plain))
        self.wants_cheapest = bool(re.search(r"\bmais (?:barat|em conta)", self.plain))
        limit = PRICE_LIMIT.search(fold(text))
        self.highest_price = Decimal(limit[1].replace(".", "")) if limit else None
        self.clauses = clauses_of(text)

    @property
    def asks(self) -> bool:
        return self.sounds_like_shopping or "?" in self.text

    @property
    def main_clause(self) -> Clause | None:
        """Of those about a thing, the one that does the asking: not the first of "aqui é a Bia, vendem remo?"."""
        things = [clause for clause in self.clauses if clause.thing]
        return max(things, key=lambda clause: Request(clause.text).sounds_like_shopping, default=None)

    @property
    def terms(self) -> list[Term]:
        return [term for clause in self.clauses for term in clause.terms]
