"""Which pieces of a message are said to the cart, and not to another skill or in passing."""

from __future__ import annotations

from dataclasses import replace

from balcao.language.statement import Kind, Statement
from balcao.skills.store.moves import Move
from balcao.skills.store.pieces import Piece
from balcao.skills.store.request import Request
from balcao.skills.store.shopping import Shopping
from balcao.skills.store.wishes import wishes_in
from balcao.understanding.acts import Accept, Act, CallPerson, Start, Unknown
from balcao.understanding.context import Context

_LIKELY, SURE = 0.5, 0.8
EDITS: tuple[Move, ...] = ("add", "remove", "change", "keep")
OF_ANOTHER_SKILL: tuple[Kind, ...] = ("suite", "tour", "period", "nights")


class CartPieces:
    def __init__(
        self, pieces: list[Piece], acts: list[Act], words: Statement, context: Context, shopping: Shopping
    ) -> None:
        self._acts, self._words, self._context, self._shopping = acts, words, context, shopping
        self.every = _in_context(pieces, shopping.is_in_the_form)

    def taken(self) -> list[Piece]:
        return [piece for piece in self.every if self._takes(piece)]

    def acts_over(self, piece: Piece) -> list[Act]:
        start, end = piece.span
        return [act for act in self._acts if act.start < end and start < act.end]

    def _takes(self, piece: Piece) -> bool:
        start, end = piece.span
        if piece.guess.confidence < _LIKELY or piece.move in ("ask", "other"):
            return False
        if any(start <= each.start < end for each in self._words.wanted(*OF_ANOTHER_SKILL)) and not piece.has("THING"):
            return False
        is_for_an_hour = any(start <= each.start < end for each in self._words.wanted("time"))
        if is_for_an_hour and not piece.has("THING") and any(isinstance(act, Start) for act in self.acts_over(piece)):
            return False  # "quero reservar pra amanhã 19h"
        if self._is_only_talk(piece) or (piece.move == "bare" and piece.ending == "?"):
            return False
        is_known = piece.has("THING", "DETAIL", "OPTION", "NUMBER", "PLACE") or not piece.has("UNKNOWN")
        is_known |= piece.is_verbless and any(each.move == "add" and each.has("THING") for each in self.every)
        if self._shopping.is_in_the_form:
            is_an_option = piece.move == "bare" and self._context.asked == "cart_variant" and len(piece.tokens) < 3
            is_sure = piece.move != "bare" and piece.guess.confidence >= SURE
            is_sure = is_sure and not any(isinstance(act, Start | CallPerson) for act in self.acts_over(piece))
            has_a_point = piece.move != "bare" or not all(wish.is_empty for wish in wishes_in(piece))
            is_unread = all(isinstance(act, Unknown) or act.intent == "find_product" for act in self.acts_over(piece))
            is_a_yes = any(isinstance(act, Accept) for act in self.acts_over(piece)) and self._context.is_at_summary
            if is_a_yes and piece.move in EDITS and all(wish.is_empty for wish in wishes_in(piece)):
                return False
            return has_a_point and (is_known or is_sure or (is_an_option and is_unread))
        if self._context.form:
            return piece.has("THING") and all(act.intent == "find_product" for act in self.acts_over(piece))
        if piece.move == "total" and not piece.has("THING"):
            return (self._shopping.has_a_shelf or self._shopping.has_a_cart) and is_known
        return is_known

    def _is_only_talk(self, piece: Piece) -> bool:
        """Haggling has counts and sums too, and a "quanto?" beside a request to repeat is that request."""
        haggles = [act.confidence for act in self.acts_over(piece) if act.intent == "negotiate"]
        if piece.has("THING", "OPTION"):
            return False
        if piece.move != "total":
            return bool(haggles) and piece.move in (*EDITS, "bare")
        repeats = any(act.intent == "ask_repeat" for act in self._acts) and not (
            self._shopping.is_in_the_form or piece.has("NUMBER")
        )
        return repeats or max(haggles, default=0) > piece.guess.confidence


def _in_context(pieces: list[Piece], is_in_the_form: bool) -> list[Piece]:
    """A piece with no verb does what the one before it did: "tira a bandana e o chapéu"."""
    read: list[Piece] = []
    for piece in pieces:
        last = read[-1] if read and read[-1].ending != "?" else None
        if last and piece.is_verbless and last.move == "ask" and _asks_for_a_sum(last, piece):
            read[-1] = last = last.doing("total")
        if last and piece.is_verbless and last.move in ("ask", "total", "remove", "keep"):
            piece = piece.doing(last.move)
        elif last and piece.is_verbless and last.move in ("add", "bare", "change") and piece.ending != "?":
            piece = piece.doing("bare")
        elif read and piece.move in ("add", "total") and _goes_on_from(read[-1], piece):
            name = (token for token in read[-1].tokens if token.tag in ("THING", "DETAIL", "OPTION"))
            piece = replace(piece, subject=tuple(name))
        elif last and piece.move in ("bare", "add") and _is_a_correction(last, piece):
            piece = piece.doing("change")
        elif piece.move == "bare" and not is_in_the_form and _settles_for_it(piece):
            piece = piece.doing("add")
        elif piece.move == "total" and not is_in_the_form and all(each.move != "add" for each in read):
            read = [each.doing("total") if each.is_verbless else each for each in read]  # "2 M e 1 G, quanto dá?"
        read.append(piece)
    return read


def _settles_for_it(piece: Piece) -> bool:
    """ "Pode ser o 39" takes it, where a bare "39" only asks to see it."""
    return (
        piece.ending != "?"
        and [token.word for token in piece.tokens[:2]] == ["pode", "ser"]
        and piece.has("NUMBER", "OPTION")
    )


def _asks_for_a_sum(question: Piece, more: Piece) -> bool:
    """As "quanto fica a mochila e 2 bandanas?" does, and "quanto é a mochila e a bandana?" does not."""
    is_of_a_price = question.has("THING") and Request(" ".join(token.word for token in question.tokens)).asks_price
    return is_of_a_price and any(wish.count for piece in (question, more) for wish in wishes_in(piece))


def _goes_on_from(before: Piece, piece: Piece) -> bool:
    """As the ends of "tem mochila? quero 2" and "gostei da mochila, vou levar" do."""
    names = sum(token.tag == "THING" for token in before.tokens)
    is_a_wish = piece.move == "add" or (before.move == "ask" and not wishes_in(piece)[0].is_empty)
    return before.move in ("ask", "other") and names == 1 and is_a_wish and not piece.has("THING", "UNKNOWN")


def _is_a_correction(lead: Piece, piece: Piece) -> bool:
    """Whether the two would be a change, had no comma come between: "pensando bem, a G"."""
    is_a_lead = lead.move in ("other", "change") and not any(token.is_content for token in lead.tokens)
    return is_a_lead and Piece.of([*lead.tokens, *piece.tokens], piece.ending).move == "change"
