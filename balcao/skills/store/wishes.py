"""A shopper's message, cut into pieces that each do one thing, and the products, counts and options in each."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from balcao.brazil.numbers import CARDINALS, ORDINALS
from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.skills.store import words as lists
from balcao.skills.store.cart import Wish
from balcao.skills.store.clauses import LONGEST_THING, PLACES_AN_ORDER
from balcao.skills.store.lexicon import Lexicon
from balcao.skills.store.moves import Guess, Move, fitted_moves
from balcao.skills.store.request import AT_A_TIME

Tag = Literal["THING", "DETAIL", "OPTION", "NUMBER", "PLACE", "PRICE", "CODE", "UNKNOWN", "word", "pause"]

_MOST_TOKENS = 200
_TOKEN = re.compile(
    r"(?P<PRICE>r\$ ?[0-9]+(?:[.,][0-9]+)*|[0-9]+,[0-9]{2}\b(?: reais)?|[0-9]+ ?(?:reais|contos?|pilas?)\b)"
    r"|(?P<CODE>[0-9][0-9.-]{5,}[0-9])|[0-9]+|[^\W\d_]+|(?P<pause>[?!.,;:+\n])"
)
_OF_A_PRODUCT: tuple[Tag, ...] = ("THING", "DETAIL", "OPTION")
_CONTENT = (*_OF_A_PRODUCT, "NUMBER", "PLACE", "PRICE", "UNKNOWN")
_THIS = re.compile(r"d?(?:ess|est|aquel|el)[ae]s?|mesm[ao]|igual")
_OF = ("de", "da", "do", "das", "dos")
_ONE, _THE = ("um", "uma"), ("o", "a", "os", "as")
_GLUE = lists.PREPOSITIONS | lists.ARTICLES | lists.SIZE_MARKS | lists.ATTRIBUTES | lists.COUNT_UNITS
PLAIN = _GLUE | lists.FILLERS | lists.POSSESSIVES | lists.OPENERS
_LARGEST_USUAL_COUNT = 20


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    typed: str
    word: str
    tag: Tag
    value: int = 0

    @property
    def is_content(self) -> bool:
        return self.tag in _CONTENT or self.word in _ONE or bool(_THIS.fullmatch(self.word))


_EDGE = Token(0, 0, "", "", "pause")


@dataclass(frozen=True)
class Piece:
    tokens: tuple[Token, ...]
    guess: Guess
    ending: str  # the punctuation after it
    subject: tuple[Token, ...] = ()  # the product, if the piece before it named one

    @classmethod
    def of(cls, tokens: Sequence[Token], ending: str) -> Piece:
        masked = [token.word if token.tag == "word" else token.tag for token in _one_for_each_name(tokens)]
        return cls(tuple(tokens), fitted_moves().guess([*masked, "?"] if ending == "?" else masked), ending)

    @property
    def move(self) -> Move:
        return self.guess.move

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start, self.tokens[-1].end + (self.ending == "?")

    @property
    def has_only_a_name(self) -> bool:
        """It asks no more of a product than whether there is one, or its price."""
        return not any(token.tag == "UNKNOWN" or token.word in lists.SERVICE for token in self.tokens)

    @property
    def is_verbless(self) -> bool:
        words = (token.word for token in self.tokens if token.tag == "word")
        is_counted = any(one.word in _ONE and thing.tag == "UNKNOWN" for one, thing in pairwise(self.tokens[:3]))
        return (is_counted or self.has(*_OF_A_PRODUCT, "NUMBER")) and all(
            word in _GLUE | {"e", "mais", "tambem"} for word in words
        )

    def has(self, *tags: Tag) -> bool:
        return any(token.tag in tags for token in self.tokens)

    def doing(self, move: Move) -> Piece:
        return replace(self, guess=Guess(move, 1.0 if self.is_verbless else self.guess.confidence))


def tokens_of(text: str, lexicon: Lexicon, sells_only_goods: bool = False) -> list[Token]:
    tokens = [_token(match, text, lexicon) for match in list(_TOKEN.finditer(fold(text)))[:_MOST_TOKENS]]
    tokens = _with_ordering_as_a_verb(tokens, text)
    edged = [_EDGE, *tokens, _EDGE]
    edged[1:-1] = [_between(*edged[at : at + 3]) for at in range(len(tokens))]
    for at, token in enumerate(edged):
        if token.tag == "DETAIL" and lexicon.is_a_name(token.word) and _is_a_noun(edged, at, sells_only_goods):
            edged[at] = replace(token, tag="THING")
    return edged[1:-1]


def _with_ordering_as_a_verb(tokens: list[Token], text: str) -> list[Token]:
    """In "fazer um pedido" nothing is counted. "O pedido" and "meu pedido" stay: they are the cart."""
    found = PLACES_AN_ORDER.search(fold(text))
    if found is None or not lists.POSSESSIVES.union(_THE).isdisjoint(found[0].split()):
        return tokens
    verb = Token(*found.span(), text[found.start() : found.end()], "comprar", "word")
    return [verb if each.start == verb.start else each for each in tokens if not verb.start < each.start < verb.end]


def _is_a_noun(tokens: Sequence[Token], at: int, sells_only_goods: bool) -> bool:
    """A "Calça Legging" is asked for as "uma legging". Beside tours, "uma trilha" needs a size or a colour."""
    before, after = tokens[at - 1], tokens[at + 1]
    opens_a_phrase = before.word in (*_ONE, *_THE) or (before.tag == "NUMBER" and tokens[at - 2].tag != "THING")
    return opens_a_phrase and (sells_only_goods or after.tag == "OPTION")


def _token(match: re.Match[str], text: str, lexicon: Lexicon) -> Token:
    typed, word = text[match.start() : match.end()], match[0]
    token = Token(match.start(), match.end(), typed, word, "word")
    if match.lastgroup:
        return replace(token, tag=match.lastgroup)  # type: ignore[arg-type]
    if word.isdecimal():
        return replace(token, tag="NUMBER", value=int(word))
    if word in lists.SIZES:
        return replace(token, tag="OPTION")
    for spelling in _spellings(word, typed, lexicon):
        if known := _known(replace(token, word=spelling), lexicon):
            return known
    return replace(token, tag="UNKNOWN")


def _spellings(word: str, typed: str, lexicon: Lexicon) -> Iterator[str]:
    """Each costs more than the one before, and is seldom needed."""
    yield word
    yield fold(respell(typed, mending=False)).split()[-1]
    yield lexicon.corrected(word)
    yield fold(respell(typed, mending=True)).split()[-1]


def _known(token: Token, lexicon: Lexicon) -> Token | None:
    word = token.word
    if word in CARDINALS and word not in _ONE:
        return replace(token, tag="NUMBER", value=CARDINALS[word])
    if word in ORDINALS or word in ("ultimo", "ultima"):
        return replace(token, tag="PLACE", value=ORDINALS.get(word, -1))
    if lexicon.is_a_kind(word) and word not in PLAIN - {"bota", "calca"}:
        return replace(token, tag="THING")
    if word in PLAIN:
        return token
    if lists.is_colour(word) or lexicon.is_an_option(word) or lists.quality(word) in lists.SIZE_NAMES:
        return replace(token, tag="OPTION")
    if lexicon.has(word) and word not in lists.SERVICE and word != "presente":
        return replace(token, tag="DETAIL")
    return token if fitted_moves().knows(word) or word in lists.MEASURES | lists.SERVICE else None


def _between(before: Token, token: Token, after: Token) -> Token:
    """Words that their neighbours decide: the "p" of "p mim", the "n" of "n 40", the "bota" of "bota mais uma"."""
    leads_on = after.word in lists.POSSESSIVES | lists.ARTICLES | {"mim", "eu", "mais", "ai"} or after.tag == "NUMBER"
    if token.word == "p" and before.tag != "NUMBER" and before.word not in lists.SIZE_MARKS | set(_ONE):
        is_a_preposition = leads_on or after.tag == "UNKNOWN" or after.word in lists.SIZES or after.word.endswith("ar")
        return replace(token, word="para", tag="word") if is_a_preposition else token
    if token.typed.lower() in ("n", "nº") and after.tag == "NUMBER":
        return replace(token, word="numero", tag="word")
    is_a_verb = token.word in ("bota", "calca") and leads_on and before.word not in lists.ARTICLES
    if (is_a_verb and before.tag != "NUMBER") or (token.tag == "PLACE" and before.word in ("para", "ate", "na")):
        return replace(token, tag="word")
    if token.word in lists.MEASURES and before.tag == "NUMBER" and token.tag != "OPTION":
        return replace(token, tag="OPTION")
    return token


def _one_for_each_name(tokens: Sequence[Token]) -> Iterator[Token]:
    """ "Sapatilha de Neoprene" is one THING, and "azul marinho" one OPTION."""
    last = _EDGE
    for token, after in zip(tokens, [*tokens[1:], _EDGE], strict=False):
        is_of_the_name = token.tag in ("THING", "DETAIL") or (token.word in _OF and after.tag in ("THING", "DETAIL"))
        if not ((last.tag == "THING" and is_of_the_name) or last.tag == token.tag in ("OPTION", "DETAIL")):
            yield (last := token)


def pieces_of(tokens: Sequence[Token], clause_starts: Collection[int]) -> list[Piece]:
    """A thing said before its verb goes with it: "a mochila pode tirar"."""
    pieces: list[Piece] = []
    for run, ending in _runs(tokens, clause_starts):
        piece, last = Piece.of(run, ending), pieces[-1] if pieces else None
        is_its_verb = piece.move in ("add", "remove", "change", "total", "bare") or (
            piece.move == "ask" and len(run) < 4
        )
        is_of_the_service = any(token.word in lists.SERVICE - {"levar", "troca", "trocar"} for token in run)
        has_its_own = piece.has("THING", "UNKNOWN") or is_of_the_service or run[0].word == "e"
        waits = last and (last.move == "bare" or last.tokens[-1].word in ("nao", "so"))
        if last and waits and not last.ending and is_its_verb and not has_its_own:
            piece = Piece.of([*pieces.pop().tokens, *run], ending)
        pieces.append(piece)
    return pieces


def _runs(tokens: Sequence[Token], clause_starts: Collection[int]) -> Iterator[tuple[list[Token], str]]:
    run: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], _EDGE], strict=False):
        if token.tag == "pause":
            if run:
                yield run, token.word
            run = []
            continue
        if run and _opens_a_piece(run, token, after, token.start in clause_starts):
            yield run, ""
            run = []
        run.append(token)
    if run:
        yield run, ""


def _opens_a_piece(run: list[Token], token: Token, after: Token, opens_a_clause: bool) -> bool:
    before = run[-1]
    if token.tag != "word" or before.word in lists.PREPOSITIONS | lists.ARTICLES - set(_ONE) | {
        "nao",
        "e",
        "eu",
        "que",
    }:
        return before.word in ("esse", "essa", "outro", "outra") and token.word in lists.OPENERS
    has_content = any(each.is_content or each.word in ("isso", "tudo", "nada") for each in run)
    if token.word in ("e", "mas"):
        return token.typed.lower() in ("e", "mas") and (has_content or len(run) > 1)
    if token.word == "nao":
        return has_content and after.word in lists.OPENERS
    is_in_a_swap = any(each.word in ("vez", "inves", "lugar") for each in run)
    opens = token.word in lists.OPENERS or (token.word, after.word) == ("na", "verdade")
    return has_content and not is_in_a_swap and (opens or (opens_a_clause and token.word not in _GLUE | lists.MORE))


def wishes_in(piece: Piece) -> list[Wish]:
    """With the move of an addition, which the caller corrects."""
    old, new = _old_and_new(piece.tokens) if piece.move == "change" else ((), piece.tokens)
    wishes = [_wish(tokens) for tokens in _items(new)]
    if piece.subject:
        named = _wish(piece.subject)
        wishes[0] = wishes[0].copy(update={"words": [*named.words, *wishes[0].words], "is_named": True})
    is_more = any(token.word in lists.MORE and token.word != "mais" for token in piece.tokens)
    wishes = [wish.copy(update={"is_more": wish.is_more or is_more}) for wish in wishes]
    wishes[0].is_of_the_variant = any(token.word in lists.ATTRIBUTES for token in piece.tokens)
    if old and not (replaced := _wish(old)).is_empty:
        wishes[0].instead_of = replaced
    return wishes


def _old_and_new(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]]:
    """Of "troca a M pela G", "a G no lugar da M" and "em vez da M quero a G"."""
    words = [token.word for token in tokens]
    if at := next((at for at, word in enumerate(words) if word in ("vez", "inves", "lugar")), 0):
        if any(token.is_content for token in tokens[:at]):
            return tokens[at:], tokens[:at]
        first = next((place for place in range(at, len(tokens)) if tokens[place].is_content), len(tokens))
        goes_on = (place for place in range(first + 1, len(tokens)) if tokens[place].tag not in _OF_A_PRODUCT)
        end = next(goes_on, first + 1)
        return tokens[at:end], tokens[end:]
    pivots = (at for at, word in enumerate(words) if word in ("por", "pela", "pelo", "pelas", "pelos", "para", "pro"))
    at = next((at for at in pivots if at > 0 and words[at - 1] not in ("da", "e") and words[at + 1 :] != ["favor"]), 0)
    return (tokens[:at], tokens[at + 1 :]) if at else ((), tokens)


def _items(tokens: Sequence[Token]) -> list[list[Token]]:
    """A count, or an article and a product, starts another: "2 camisetas m 1 bandana a mochila"."""
    items: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        item, before = items[-1], tokens[at - 1] if at else _EDGE
        is_whole = any(each.tag in _OF_A_PRODUCT for each in item)
        leads_to_one = any(each.tag in _OF_A_PRODUCT for each in tokens[at + 1 : at + 4])
        counts = _is_a_count(tokens, at, is_whole) and leads_to_one and before.word != "mais"
        is_named = any(each.tag == "THING" for each in item)
        has_a_count = any(_is_a_count(item, place, False) for place in range(len(item)))
        names = token.tag == "THING" and is_named and (before.word in _THE or before.tag in ("OPTION", "NUMBER"))
        adds = token.word == "mais" and leads_to_one and tokens[at + 1].tag != "OPTION"
        if names or (is_whole and (adds or (counts and (has_a_count or tokens[at + 1].tag != "OPTION")))):
            items.append([])
        items[-1].append(token)
    return items


def _is_a_count(tokens: Sequence[Token], at: int, follows_a_product: bool) -> bool:
    token, before = tokens[at], tokens[at - 1] if at else _EDGE
    after, later = [*tokens[at + 1 : at + 3], _EDGE, _EDGE][:2]
    if token.word in _ONE:
        return True
    if token.tag != "NUMBER" or before.word in lists.SIZE_MARKS or after.word in lists.OTHER_UNITS:
        return False
    if after.word in lists.MEASURES and (after.word not in lists.SIZES or token.value > _LARGEST_USUAL_COUNT):
        return False
    if after.word in lists.COUNT_UNITS or before.word in ("mais", "x") or _THIS.fullmatch(after.word):
        return True
    is_small = token.value <= _LARGEST_USUAL_COUNT
    if not token.word.isdecimal():
        return is_small
    counted = later if after.word in (*_OF, *lists.SIZE_MARKS, *lists.ATTRIBUTES) else after
    if counted.tag in ("THING", "UNKNOWN"):
        return is_small or not follows_a_product
    return is_small and before.word not in _THE and (counted.tag in (*_OF_A_PRODUCT, "NUMBER") or later.word == "cada")


def _wish(tokens: Sequence[Token]) -> Wish:
    wish, named = Wish(), list[Token]()
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1] if at else _EDGE, tokens[at + 1] if at + 1 < len(tokens) else _EDGE
        if before.word in ("para", "pro", "que", "porque") and token.tag not in _OF_A_PRODUCT and (named or wish.count):
            break  # whom or what it is for
        if token.tag == "NUMBER" and before.word in ("os", "as") and not any(t.tag == "THING" for t in tokens[at:]):
            wish.pointer, wish.out_of = "all", token.value
        elif _is_a_count(tokens, at, bool(named)):
            wish.count = (token.value or 1) * (12 if after.word in ("duzia", "duzias") else 1)
        elif token.tag == "NUMBER" and after.word not in lists.OTHER_UNITS:
            is_a_size = before.word in lists.SIZE_MARKS or (before.word in ("o", "a") and token.value > AT_A_TIME)
            if is_a_size or after.word in lists.MEASURES or wish.number is not None:
                named.append(replace(token, word=str(token.value)))
            elif before.word in (*_THE, *_OF, "opcao") and token.value <= AT_A_TIME and not named:
                wish.place = token.value
            else:
                wish.number = token.value
        elif token.tag in _OF_A_PRODUCT or (token.tag == "UNKNOWN" and _names_or_describes(before, after, named)):
            named.append(token)
        else:
            _point(wish, before, token, after)
    wish.words, wish.is_named = [token.word for token in named], any(token.tag == "THING" for token in named)
    wish.is_plural = any(one.word in ("os", "as") and thing.tag == "THING" for one, thing in pairwise(tokens))
    wish.unknown = [token.word for token in named if token.tag == "UNKNOWN"]
    wish.typed = " ".join(
        token.typed for token in tokens if named and named[0].start <= token.start <= named[-1].start
    )[:LONGEST_THING]
    if wish.pointer == "other" and wish.is_named and not any(token.word in _THE for token in tokens):
        wish.pointer, wish.is_more = None, True  # "outra bandana"
    return wish


def _names_or_describes(before: Token, after: Token, named: list[Token]) -> bool:
    if named:
        return before is named[-1] or before.word in _OF
    if before.tag == "pause":  # an unknown verb has its object after it
        return after.word not in lists.ARTICLES | {"com", "mais", "ai"} and not 0 < after.value <= _LARGEST_USUAL_COUNT
    return before.word in lists.ARTICLES | lists.OPENERS | lists.ATTRIBUTES or before.tag == "NUMBER"


def _point(wish: Wish, before: Token, token: Token, after: Token) -> None:
    word = token.word
    if token.tag == "PLACE":
        wish.place = token.value
    elif token.tag == "PRICE" and (figure := re.search(r"[0-9]{1,6}(?:,[0-9]{2})?", word.replace(".", ""))):
        wish.price = Decimal(figure[0].replace(",", "."))
    elif word.startswith("barat") or (before.word, word) == ("em", "conta"):
        wish.pointer = "cheapest"
    elif word in ("tudo", "todos", "todas", "ambos", "ambas", "cada") or (word, before.word) == ("carrinho", "o"):
        wish.pointer = "all"
    elif word in ("outro", "outra"):
        is_another_unit = before.word not in (*_THE, "pelo", "pela", "por") and after.word not in lists.ATTRIBUTES
        wish.pointer, wish.is_more = (None, True) if is_another_unit else ("other", False)
        wish.count = wish.count or (1 if is_another_unit else None)
    elif word == "mais" and not after.word.startswith(("barat", "em")):
        wish.is_more = True
    elif word == "duzia" and before.word == "meia":
        wish.count = 6
    elif word in ("mesmo", "mesma") and after.word in lists.ATTRIBUTES:
        wish.same = "colour" if after.word == "cor" else "size"
    elif _THIS.fullmatch(word) and not word.startswith("mesm"):
        wish.pointer = wish.pointer or "this"
