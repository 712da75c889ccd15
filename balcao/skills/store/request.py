"""What a message asks of a store, read without the catalogue: to buy, a price, an offer, a limit."""

from __future__ import annotations

import re
from decimal import Decimal

from balcao.brazil.numbers import CARDINALS, ORDINALS
from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.language.statement import Statement
from balcao.skills.store.clauses import PRICE_LIMIT, Clause, Term, clauses_of
from balcao.skills.store.words import words

_BUYS = re.compile(r"\b(?:vend(?:em?|er|endo|a)|comprar|compro|adquirir|encomendar|trabalham? com)\b")
_SUPPOSES = re.compile(r"\b(?:se|caso|quando|depois (?:de|que)|ao)(?: eu| a gente)? compr[ao]r?\b")
_SEEKS = re.compile(r"\b(?:procur\w+|busc\w+|quer\w+|precis\w+|gostaria|atras)\b(?! (?:de )?saber se)")
_PRICES = re.compile(r"\b(?:quanto|precos?|valor(?:es)?|custam?)\b")
_HAS = re.compile(r"\b(?:tem|ten|teem|teriam?|possuem|estoque|disponive(?:l|is)|link|mostr\w+)\b")
_OFFERS = re.compile(r"\b(?:promo\w*|ofertas?|liquidacao|com desconto|descontos? (?:em alg\w+|na loja))\b")
_ANYTHING = re.compile(r"\b(?:algo|coisas?|produtos?|item|itens)\b")
_MORE = re.compile(r"\b(?:mais|outr[ao]s?)\b(?! (?:cor|tamanho|numer|barat|em conta|detalh|inform|foto))")
_REFERS_BACK = re.compile(
    r"\b(?:links?|fotos?|quanto|precos?|valor|cor(?:es)?|tamanhos?|numeros?|numeracao|estoque|disponivel|comprar|compro"
    r"|levar|ess[ea]|del[ea]|detalhes|barat[oa]|promocao|unidades)\b"
)
_ANOTHER_SUBJECT = re.compile(r"\b(?:produtos?|catalogo|algo|coisas?|vendem)\b")
_TAKES_IT = re.compile(r"\b(?:levar|quero (?:ess[ea]|el[ea])|gostei)\b")
_THE_WHOLE_STORE = re.compile(r"\b(?:produtos|catalogo|(?:tem|ver) n?a loja)\b")
_SEVERAL = {word: count for word, count in CARDINALS.items() if 1 < count <= 10} | {str(n): n for n in range(2, 11)}
_COUNT = re.compile(
    rf"(?<!\b[oa] )(?<!\bno )(?<!tamanho )(?<!numero )(?<![\d,.$] )\b({'|'.join(_SEVERAL)})\b(?! vezes| x\b)"
)
AT_A_TIME = 3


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
        self.wants_more, self.takes_it = bool(_MORE.search(self.plain)), bool(_TAKES_IT.search(self.plain))
        self.names_the_whole_store = bool(_THE_WHOLE_STORE.search(self.plain))
        self.quantity = next((_SEVERAL[word] for word in _COUNT.findall(self.plain)), None) if self.asks_price else None
        self.clauses = clauses_of(text)

    def place_named(self, statement: Statement) -> int | None:
        """A number or an ordinal, with -1 for the last. Here "a segunda" is not a Monday."""
        ordinals = [ORDINALS[word] for word in words(self.text) if word in ORDINALS]
        numbers = ordinals or [entity.value for entity in statement.wanted("number") if not self.quantity]
        return next((int(number) for number in numbers if 1 <= abs(number) <= AT_A_TIME), None)

    def of_any_purchase(self, product: Term) -> str:
        return self.text.replace(product.typed, "compra")

    def points_back(self, statement: Statement) -> bool:
        """Whether it names nothing new, and so is about the products that were just shown."""
        place = self.place_named(statement)
        if statement.wanted("suite", "period", "duration", "nights", "tour") or _ANOTHER_SUBJECT.search(self.plain):
            return False
        if (statement.wanted("day") and place is None) or (statement.wanted("time") and not self.quantity):
            return False
        is_pointing = self.terms or place or _REFERS_BACK.search(self.plain) or self.wants_more
        return bool(is_pointing) and all(term.is_option for term in self.terms)

    @property
    def main_clause(self) -> Clause | None:
        """Of those about a thing, the one that does the asking: not the first of "aqui é a Bia, vendem remo?"."""
        things = [clause for clause in self.clauses if clause.thing]
        return max(things, key=lambda clause: Request(clause.text).sounds_like_shopping, default=None)

    @property
    def terms(self) -> list[Term]:
        return [term for clause in self.clauses for term in clause.terms]
