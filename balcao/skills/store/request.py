"""What a message asks of a store, read without the catalogue: to buy, a price, an offer, a limit."""

from __future__ import annotations

import re
from decimal import Decimal

from balcao.brazil.numbers import ORDINALS
from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.language.statement import Statement
from balcao.skills.store.budget import budget_in
from balcao.skills.store.clauses import GIFT, PLACES_AN_ORDER, Clause, Term, clauses_of
from balcao.skills.store.words import words

_BUYS = re.compile(
    rf"\b(?:vend(?:em?|er|endo|a)|comprar|compro|adquirir|encomendar|trabalham? com)\b|{PLACES_AN_ORDER.pattern}"
)
_SUPPOSES = re.compile(r"\b(?:se|caso|quando|depois (?:de|que)|ao)(?: eu| a gente)? compr[ao]r?\b")
_SEEKS = re.compile(r"\b(?:procur\w+|busc\w+|quer\w+|precis\w+|gostaria|atras)\b(?! (?:de )?saber se)")
_PRICES = re.compile(r"\b(?:quanto|precos?|valor(?:es)?|custam?)\b")
_HAS = re.compile(r"\b(?:tem|ten|teem|teriam?|possuem|estoque|disponive(?:l|is)|link|mostr\w+)\b")
_OFFERS = re.compile(r"\b(?:promo\w*|ofertas?|liquidacao|com desconto|descontos? (?:em alg\w+|na loja))\b")
_ANYTHING = re.compile(r"\b(?:algo|coisas?|produtos?|item|itens)\b")
_MORE = re.compile(r"\b(?:mais|outr[ao]s?)\b(?! (?:cor|tamanho|numer|barat|em conta|detalh|inform|foto))")
_ONLY_MORE = re.compile(
    r"\W*(?:(?:gostaria de|quero|queria|pode|posso|me) ){0,2}(?:ver|mostra|mostrar|mostre|manda|tem) mais"
    r"(?: (?:produtos?|opcoes|itens|coisas?))?(?:,? por favor)?\W*"
)
_REFERS_BACK = re.compile(
    r"\b(?:links?|fotos?|quanto|precos?|valor|cor(?:es)?|tamanhos?|numeros?|numeracao|estoque|disponivel|comprar|compro"
    r"|levar|ess[ea]|del[ea]|detalhes|barat[oa]|promocao|unidades)\b"
)
_ANOTHER_SUBJECT = re.compile(r"\b(?:produtos?|catalogo|algo|coisas?|vendem)\b")
_THE_WHOLE_STORE = re.compile(r"\b(?:produtos|catalogo|(?:tem|ver) n?a loja)\b")
AT_A_TIME = 3


class Request:
    def __init__(self, text: str) -> None:
        self.text, self.plain = text, fold(respell(text))
        self.buys, self.seeks = bool(_BUYS.search(_SUPPOSES.sub("", self.plain))), bool(_SEEKS.search(self.plain))
        self.asks_price, self.wants_offers = bool(_PRICES.search(self.plain)), bool(_OFFERS.search(self.plain))
        self.wants_a_gift = bool(GIFT.search(self.plain))
        self.takes_anything = self.wants_a_gift or bool(_ANYTHING.search(self.plain))
        self.sounds_like_shopping = self.buys or self.seeks or self.asks_price or bool(_HAS.search(self.plain))
        cheap = r"\b(?:barat|em conta)" if self.takes_anything else r"\bmais (?:barat|em conta)"
        self.wants_cheapest = bool(re.search(cheap, self.plain))
        self.wants_something_cheaper = self.wants_cheapest and self.takes_anything
        self.lowest_price, self.highest_price = budget_in(fold(text))
        self.wants_more = bool(_MORE.search(self.plain))
        self.only_wants_more = bool(_ONLY_MORE.fullmatch(self.plain))
        self.wants_the_other = bool(re.search(r"\bd?[oa] outr[oa]\b", self.plain))
        self.names_the_whole_store = bool(_THE_WHOLE_STORE.search(self.plain))
        self.is_of_the_freight = bool(re.search(r"\b(?:frete|entrega|envio)\b", self.plain))
        self.clauses = clauses_of(text)

    @property
    def has_a_budget(self) -> bool:
        return bool(self.lowest_price or self.highest_price)

    def affords(self, price: Decimal) -> bool:
        return (self.lowest_price or 0) <= price <= (self.highest_price or price)

    def places_named(self, statement: Statement) -> list[int]:
        """Numbers or ordinals, with -1 for the last. Here "a segunda" is not a Monday."""
        ordinals = [ORDINALS[word] for word in words(self.text) if word in ORDINALS]
        numbers = ordinals or [entity.value for entity in statement.wanted("number")]
        return [int(number) for number in numbers if 1 <= abs(number) <= AT_A_TIME]

    def of_any_purchase(self, product: Term) -> str:
        return self.text.replace(product.typed, "compra")

    def points_back(self, statement: Statement) -> bool:
        """Whether it names nothing new, and so is about the products that were just shown."""
        places = self.places_named(statement)
        if (
            self.has_a_budget
            or statement.wanted("suite", "period", "duration", "nights", "tour")
            or _ANOTHER_SUBJECT.search(self.plain)
        ):
            return False
        if (statement.wanted("day") and not places) or statement.wanted("time"):
            return False
        is_pointing = self.terms or places or _REFERS_BACK.search(self.plain) or self.wants_more
        return bool(is_pointing) and all(term.is_option for term in self.terms)

    @property
    def main_clause(self) -> Clause | None:
        """Of those about a thing, the one that does the asking: not the first of "aqui é a Bia, vendem remo?"."""
        things = [clause for clause in self.clauses if clause.thing]
        return max(things, key=lambda clause: Request(clause.text).sounds_like_shopping, default=None)

    @property
    def terms(self) -> list[Term]:
        return [term for clause in self.clauses for term in clause.terms]
