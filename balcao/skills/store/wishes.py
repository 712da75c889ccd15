"""The products, counts and options in a piece of a shopper's message."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from balcao.skills.store import words as lists
from balcao.skills.store.cart import Wish
from balcao.skills.store.clauses import LONGEST_THING
from balcao.skills.store.pieces import Piece
from balcao.skills.store.references import SMALLEST_SIZE
from balcao.skills.store.request import AT_A_TIME
from balcao.skills.store.tokens import EDGE, OF, OF_A_PRODUCT, ONE, THE, THIS, Token

_LARGEST_USUAL_COUNT = 20


def wishes_in(piece: Piece) -> list[Wish]:
    """With the move of an addition, which the caller corrects."""
    old, new = _old_and_new(piece.tokens) if piece.move == "change" else ((), piece.tokens)
    wishes = [_wish(tokens) for tokens in _items(_without_the_total(new))]
    if piece.subject:
        named = _wish(piece.subject)
        wishes[0] = wishes[0].copy(update={"words": [*named.words, *wishes[0].words], "is_named": True})
    is_more = any(token.word in lists.MORE and token.word != "mais" for token in piece.tokens)
    wishes = [wish.copy(update={"is_more": wish.is_more or is_more}) for wish in wishes]
    wishes[0].attribute = next((token.word for token in piece.tokens if token.word in lists.ATTRIBUTES), None)
    if old and not (replaced := _wish(old)).is_empty:
        wishes[0].instead_of = replaced
    return wishes


def _without_the_total(tokens: Sequence[Token]) -> list[Token]:
    """The 2 of "quero 2 uma M e uma G", which is neither a size nor a count of its own."""
    for at, (token, after) in enumerate(pairwise(tokens)):
        if token.tag in OF_A_PRODUCT or token.word in THE:
            break
        is_a_total = token.tag == "NUMBER" and 1 < token.value < SMALLEST_SIZE
        if is_a_total and (after.word in ONE or 0 < after.value < token.value):
            return [*tokens[:at], *tokens[at + 1 :]]
    return list(tokens)


def _old_and_new(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]]:
    """Of "troca a M pela G", "a G no lugar da M" and "em vez da M quero a G"."""
    words = [token.word for token in tokens]
    if at := next((at for at, word in enumerate(words) if word in ("vez", "inves", "lugar")), 0):
        if any(token.is_content for token in tokens[:at]):
            return tokens[at:], tokens[:at]
        first = next((place for place in range(at, len(tokens)) if tokens[place].is_content), len(tokens))
        goes_on = (place for place in range(first + 1, len(tokens)) if tokens[place].tag not in OF_A_PRODUCT)
        end = next(goes_on, first + 1)
        return tokens[at:end], tokens[end:]
    pivots = (at for at, word in enumerate(words) if word in ("por", "pela", "pelo", "pelas", "pelos", "para", "pro"))
    at = next((at for at in pivots if at > 0 and words[at - 1] not in ("da", "e") and words[at + 1 :] != ["favor"]), 0)
    return (tokens[:at], tokens[at + 1 :]) if at else ((), tokens)


def _items(tokens: Sequence[Token]) -> list[list[Token]]:
    """A count, or an article and a product, starts another: "2 camisetas m 1 bandana a mochila"."""
    items: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        item, before = items[-1], tokens[at - 1] if at else EDGE
        is_whole = any(each.tag in OF_A_PRODUCT for each in item)
        leads_to_one = any(each.tag in OF_A_PRODUCT for each in tokens[at + 1 : at + 4])
        counts = _is_a_count(tokens, at, is_whole) and leads_to_one and before.word != "mais"
        is_named = any(each.tag == "THING" for each in item)
        has_a_count = any(_is_a_count(item, place, False) for place in range(len(item)))
        names = token.tag == "THING" and is_named and (before.word in THE or before.tag in ("OPTION", "NUMBER"))
        adds = token.word == "mais" and leads_to_one and tokens[at + 1].tag != "OPTION"
        if names or (is_whole and (adds or (counts and (has_a_count or tokens[at + 1].tag != "OPTION")))):
            items.append([])
        items[-1].append(token)
    return items


def _is_a_count(tokens: Sequence[Token], at: int, follows_a_product: bool) -> bool:
    token, before = tokens[at], tokens[at - 1] if at else EDGE
    after, later = [*tokens[at + 1 : at + 3], EDGE, EDGE][:2]
    if token.word in ONE:
        return True
    if token.tag != "NUMBER" or before.word in lists.SIZE_MARKS or after.word in lists.OTHER_UNITS:
        return False
    if after.word in lists.MEASURES and (after.word not in lists.SIZES or token.value > _LARGEST_USUAL_COUNT):
        return False
    if after.word in lists.COUNT_UNITS or before.word in ("mais", "x") or THIS.fullmatch(after.word):
        return True
    is_small = token.value <= _LARGEST_USUAL_COUNT
    if not token.word.isdecimal():
        return is_small
    counted = later if after.word in (*OF, *lists.SIZE_MARKS, *lists.ATTRIBUTES) else after
    if counted.tag in ("THING", "UNKNOWN"):
        return is_small or not follows_a_product
    return is_small and before.word not in THE and (counted.tag in (*OF_A_PRODUCT, "NUMBER") or later.word == "cada")


def _wish(tokens: Sequence[Token]) -> Wish:
    wish, named = Wish(), list[Token]()
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1] if at else EDGE, tokens[at + 1] if at + 1 < len(tokens) else EDGE
        is_said = named or wish.count or (wish.number and before.word in ("que", "porque"))
        if before.word in ("para", "pro", "que", "porque") and token.tag not in OF_A_PRODUCT and is_said:
            break  # whom or what it is for
        if token.tag == "NUMBER" and before.word in ("os", "as") and not any(t.tag == "THING" for t in tokens[at:]):
            wish.pointer, wish.out_of = "all", token.value
        elif _is_a_count(tokens, at, bool(named)):
            wish.count = (token.value or 1) * (12 if after.word in ("duzia", "duzias") else 1)
        elif token.tag == "NUMBER" and after.word not in lists.OTHER_UNITS:
            is_a_size = before.word in lists.SIZE_MARKS or (before.word in ("o", "a") and token.value > AT_A_TIME)
            if not named and _is_a_numbered_place(tokens, at):
                wish.place = token.value
            elif is_a_size or after.word in lists.MEASURES or wish.number is not None:
                named.append(replace(token, word=str(token.value)))
            elif before.word in (*THE, "do", "da", "opcao") and token.value <= AT_A_TIME and not named:
                wish.place = token.value
            else:
                wish.number = token.value
        elif token.tag in OF_A_PRODUCT or (token.tag == "UNKNOWN" and _names_or_describes(before, after, named)):
            named.append(token)
        else:
            _point(wish, before, token, after)
    wish.words, wish.is_named = [token.word for token in named], any(token.tag == "THING" for token in named)
    wish.is_plural = any(one.word in ("os", "as") and thing.tag == "THING" for one, thing in pairwise(tokens))
    wish.unknown = [token.word for token in named if token.tag == "UNKNOWN"]
    wish.typed = " ".join(
        token.typed for token in tokens if named and named[0].start <= token.start <= named[-1].start
    )[:LONGEST_THING]
    if wish.pointer == "other" and wish.is_named and not any(token.word in THE for token in tokens):
        wish.pointer, wish.is_more = None, True  # "outra bandana"
    return wish


def _is_a_numbered_place(tokens: Sequence[Token], at: int) -> bool:
    """ "A número 2" is no size, nor is "o número 2" beside one."""
    lead = [token.word for token in tokens[max(0, at - 2) : at]]
    has_a_size = any(token.word in lists.SIZES for token in tokens[at:])
    return tokens[at].value <= AT_A_TIME and (lead == ["a", "numero"] or (lead == ["o", "numero"] and has_a_size))


def _names_or_describes(before: Token, after: Token, named: list[Token]) -> bool:
    if named:
        return before is named[-1] or before.word in OF
    if before.tag == "pause" or before.word == "me":  # an unknown verb has its object after it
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
        is_another_unit = before.word not in (*THE, "pelo", "pela", "por") and after.word not in lists.ATTRIBUTES
        wish.pointer, wish.is_more = (None, True) if is_another_unit else ("other", False)
        wish.count = wish.count or (1 if is_another_unit else None)
    elif word == "mais" and not after.word.startswith(("barat", "em")):
        wish.is_more = True
    elif word == "duzia" and before.word == "meia":
        wish.count = 6
    elif word in ("mesmo", "mesma") and after.word in lists.ATTRIBUTES:
        wish.same = "colour" if after.word == "cor" else "size"
    elif THIS.fullmatch(word) and not word.startswith("mesm"):
        wish.pointer = wish.pointer or "this"
