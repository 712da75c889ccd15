"""The acts of a message that buys. What it says to the cart takes the place of what its clauses sounded like."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from balcao.language.statement import Span, Statement
from balcao.skills.config import sellers
from balcao.skills.store.cart import Said, Wish
from balcao.skills.store.cart_pieces import EDITS, OF_ANOTHER_SKILL, SURE, CartPieces
from balcao.skills.store.contact import Contact, blanked
from balcao.skills.store.lexicon import Lexicon
from balcao.skills.store.moves import Move
from balcao.skills.store.pieces import Piece, pieces_of
from balcao.skills.store.references import SMALLEST_SIZE
from balcao.skills.store.shopping import Shopping
from balcao.skills.store.slots import BUY
from balcao.skills.store.tokens import tokens_of
from balcao.skills.store.wishes import wishes_in
from balcao.understanding.acts import (
    Accept,
    Act,
    Ask,
    CallPerson,
    Cancel,
    Clear,
    Decline,
    Detail,
    Set,
    Social,
    Start,
    Unknown,
)
from balcao.understanding.context import Context
from balcao.understanding.skill import Clause

_SKILL, _BY = "store", "store, cart"
_ASKS: dict[Move, Detail] = {"total": "amount", "payment": "other", "address": "address"}
_TAKE_A_YES_OR_NO = ("cart_more", "cart_add", "cart_product", "cart_variant", "cart_which")
_NEVER_REREAD = ("request_human", "emergency", "restart", "privacy_erase", "privacy_show")


class CartReading:
    def __init__(self, acts: list[Act], whole: Clause, context: Context, lexicon: Lexicon) -> None:
        self._acts, self._words, self._context = acts, whole.words, context
        self._shopping = Shopping.of(context)
        self._contact, text = Contact(None, None, False, []), whole.words.text
        sells_only_goods = sellers(context.business) == {_SKILL}
        tokens = tokens_of(text, lexicon, sells_only_goods)
        self._is_shopping = self._shopping.is_under_way or any(token.tag == "THING" for token in tokens)
        if self._is_shopping:
            self._contact = Contact.read(text, lexicon, is_asked_for=context.asked == "cart_contact")
            if self._contact.spans:
                tokens = tokens_of(blanked(text, self._contact.spans), lexicon, sells_only_goods)
        pieces = pieces_of(tokens, {act.start for act in acts}) if self._is_shopping else []
        self._pieces = CartPieces(pieces, acts, whole.words, context, self._shopping)

    def result(self) -> tuple[list[Act], Statement] | None:
        """None if the message is nothing to the cart."""
        if not self._is_shopping or any(act.intent in _NEVER_REREAD for act in self._acts):
            return None
        taken = self._pieces.taken()
        said = self._said(taken)
        asks = list(self._asks(taken))
        if not self._shopping.is_in_the_form and not self._opens(said, taken):
            quotes = [piece for piece in taken if piece.move == "total"]
            return (self._beside(asks, [piece.span for piece in quotes], taken), Statement()) if asks else None
        acts = [*self._telling(said, taken), *asks]
        if not acts:
            return None
        spans = [*(piece.span for piece in taken), *self._contact.spans]
        spans += [(act.start, act.end) for act in self._answers()] if said.answer is not None else []
        return self._beside(acts, spans, taken), said.in_words(self._words.text)

    def _opens(self, said: Said, taken: list[Piece]) -> bool:
        """Outside the form it takes a wish to buy something that is named or was just shown, and no complaint."""
        moves = {piece.move for piece in taken}
        is_of_the_cart = self._shopping.has_a_cart and bool(moves & {"remove", "change", "keep"} or said.goes_on)
        reported = [act for act in self._acts if isinstance(act, CallPerson)]
        telling = [piece for piece in self._pieces.every if any(token.is_content for token in piece.tokens)]
        is_plain = all(piece.guess.confidence >= SURE and piece.move != "other" for piece in telling)
        if reported and not (is_plain and (is_of_the_cart or all(act.intent != "negotiate" for act in reported))):
            return False
        if is_of_the_cart or (self._shopping.has_a_cart and not self._shopping.cart.has_its_link and said.closes):
            return True
        is_named = any(wish.is_named for wish in said.wishes if wish.move != "remove")
        counts = [count for wish in said.wishes if wish.is_named and (count := wish.count or wish.number or 0)]
        is_counted = any(wish.is_named and (wish.count or 0) > 1 for wish in said.wishes)
        is_counted |= len(counts) > 1 and max(counts) < SMALLEST_SIZE
        is_a_list = all(piece in taken if piece in telling else piece.move != "ask" for piece in self._pieces.every)
        is_told = any(act.intent == "track_order" and act.confidence >= SURE for act in self._acts) and not is_plain
        wants = bool(moves & {"add", "keep"}) or (is_counted and "bare" in moves and is_a_list)
        if self._shopping.has_a_shelf and not is_told:
            takes_the_quote = self._shopping.has_a_quote and ("pay" in moves or bool(said.answer))
            is_a_choice = any(wish.is_bare and wish.count and wish.words for wish in said.wishes)
            picks = [wish for wish in said.wishes if wish.is_bare]  # "a segunda, M" leaves nothing more to show
            is_a_choice |= any(wish.place for wish in picks) and any(wish.words or wish.number for wish in picks)
            prefers = any(
                wish.move == "change" and (wish.pointer or wish.place or wish.is_named) for wish in said.wishes
            )
            return wants or takes_the_quote or is_a_choice or (prefers and not reported) or bool(said.answer)
        return wants and is_named and not is_told

    def _said(self, taken: list[Piece]) -> Said:
        contact = self._contact
        said = Said(name=contact.name, email=contact.email, has_bad_email=contact.has_bad_email)
        for piece in taken:
            if piece.move in (*EDITS, "bare"):
                update = {"move": "add" if piece.move == "bare" else piece.move, "is_bare": piece.move == "bare"}
                said.wishes += [wish.copy(update=update) for wish in wishes_in(piece)]
            said.closes |= piece.move in ("done", "pay")
        if len(said.wishes) > 1:  # "quero sim, 2 M"
            said.wishes = [each for each in said.wishes if not each.is_empty or each.move != "add"] or said.wishes[:1]
        said.wishes = [self._as_a_pick(wish) for wish in _with_their_new_options(said.wishes)]
        said.goes_on = self._shopping.has_a_cart and any(wish.is_more or wish.move != "add" for wish in said.wishes)
        answers = self._answers()
        if answers and not said.wishes and not (said.closes and self._context.asked == "cart_more"):
            said.answer = answers[0].intent == "affirm"
        return said

    def _answers(self) -> list[Act]:
        """A yes or a no to one of the form's questions, or a clear yes straight after a product."""
        acts = [] if self._context.offer else self._acts
        if not self._shopping.is_in_the_form:
            is_a_yes = (
                self._shopping.was_just_shown
                and len(acts) == 1
                and isinstance(acts[0], Accept)
                and acts[0].strength == "firm"
            )
            return acts if is_a_yes else []
        closing = [
            act
            for piece in self._pieces.every
            if piece.move in ("done", "total")
            for act in self._pieces.acts_over(piece)
        ]
        has_others = self._shopping.cart.open_item is not None and len(self._shopping.cart.items) > 1
        return [
            act
            for act in acts
            if self._context.asked in _TAKE_A_YES_OR_NO and act not in closing
            if act.intent in ("affirm", "deny") or (isinstance(act, Cancel) and not act.is_explicit and has_others)
        ]

    def _as_a_pick(self, wish: Wish) -> Wish:
        choices = self._context.question.choices if self._shopping.is_in_the_form and self._context.question else []
        if wish.is_bare and wish.number and wish.number <= len(choices) and not wish.words:
            return wish.copy(update={"number": None, "place": wish.number})
        return wish

    def _telling(self, said: Said, taken: list[Piece]) -> Iterator[Act]:
        spans = [*(piece.span for piece in taken if piece.move not in _ASKS), *self._contact.spans]
        spans = spans or [(act.start, act.end) for act in self._answers()] or [(0, 0)]
        sure = min((piece.guess.confidence for piece in taken), default=1.0)
        over = Act(intent="", start=min(spans)[0], end=max(end for _, end in spans), confidence=sure, by=_BY)
        if not self._shopping.is_in_the_form:
            yield Start(intent=BUY, skill=_SKILL, words=said.in_words(self._words.text)).instead_of(over)
            return
        acts: list[Act] = [
            Clear(field="item") if wish.move == "remove" else Set(field="item", value=wish.typed or None)
            for wish in said.wishes
        ]
        given = {"name": said.name, "email": said.email}
        is_news = {
            field: value for field, value in given.items() if value and value != getattr(self._shopping.cart, field)
        }
        acts += [Set(field=field, value=value) for field, value in is_news.items()]
        acts += [Set(field="email", value=None)] * said.has_bad_email
        if self._context.is_at_summary and not acts and said.closes:
            asks_for_it = any(piece.move == "pay" and piece.ending != "?" for piece in taken)
            acts.append(Accept(strength="firm") if asks_for_it else Social(intent="inform"))
        elif said.closes or said.answer is not None:
            acts.append(Set(field="cart", value="closed" if said.closes else "yes" if said.answer else "no"))
        elif not acts and (said.name or said.email):
            acts.append(Social(intent="inform"))
        yield from (act.instead_of(over) for act in acts)

    def _asks(self, taken: list[Piece]) -> Iterator[Ask]:
        """Outside the form, a total is of what it names, and a wish to pay is for the link that was sent."""
        has_a_link = self._shopping.has_a_cart and self._shopping.cart.has_its_link
        details: dict[Move, Detail] = _ASKS | ({"pay": "code"} if has_a_link else {})
        for move, detail in details.items():
            pieces = [piece for piece in taken if piece.move == move]
            if pieces and (move == "total" or self._shopping.is_in_the_form or has_a_link):
                wishes = [wish for piece in pieces for wish in wishes_in(piece) if not wish.is_empty]
                start, end = pieces[0].span[0], pieces[-1].span[1]
                words = Said(wishes=wishes if move == "total" else []).in_words(self._words.text[start:end])
                ask = Ask(intent="ask_question", topic="cart", detail=detail, about=_SKILL, words=words)
                yield replace(ask, start=start, end=end, confidence=pieces[0].guess.confidence, by=_BY)

    def _beside(self, ours: list[Act] | list[Ask], spans: list[Span], taken: list[Piece]) -> list[Act]:
        """The other acts stay, but for the words that are the cart's. A question that shared a clause is not lost."""
        spans = [*spans, *((act.start, act.end) for act in ours if isinstance(act, Ask))]
        acts: list[Act] = list(ours)
        answered = [
            question
            for question, piece in pairwise(self._pieces.every)
            if piece.subject and piece in taken and question.has_only_a_name
        ]
        spans += [question.span for question in answered]  # the cart gives the price and the stock
        asked = [piece.span for piece in self._pieces.every if piece.move == "ask" and piece not in answered]
        for act in self._acts:
            is_shared = any(start < act.end and act.start < end for start, end in spans)
            is_a_stray_value = isinstance(act, Start | Set) and getattr(act, "mode", "values") == "values"
            left = blanked(self._words.text, spans)[act.start : act.end]
            if not is_shared and not (is_a_stray_value and not self._names_another_job()):
                acts += [] if self._is_a_lead_in(act) else [act]
            elif own := [span for span in asked if act.start <= span[0] < act.end]:
                words, asked = self._words.only(own), [span for span in asked if span not in own]
                ask = act if type(act) is Ask else Ask(intent="ask_question")
                acts.append(replace(ask, start=own[0][0], end=own[-1][1], words=words, setting=None, detail=None))
            elif (
                isinstance(act, Start)
                and act.skill != _SKILL
                and self._names_another_job()
                and re.search(r"\w{4}", left)
            ):
                acts.append(act)
        return sorted(acts, key=lambda act: act.start)

    def _names_another_job(self) -> bool:
        return bool(self._words.wanted(*OF_ANOTHER_SKILL))

    def _is_a_lead_in(self, act: Act) -> bool:
        """As "pensando bem", "não" and "meu e-mail é" are, beside what they lead to."""
        pieces = [piece for piece in self._pieces.every if piece.span[0] < act.end and act.start < piece.span[1]]
        says_little = all(piece.move != "ask" and not piece.has("UNKNOWN") for piece in pieces)
        return says_little and (isinstance(act, Unknown | Decline) or act.intent in ("hesitate", "change_booking"))


def _with_their_new_options(wishes: list[Wish]) -> list[Wish]:
    """ "Errei o tamanho, M" is one change."""
    joined: list[Wish] = []
    for wish in wishes:
        waits = joined and joined[-1].move == "change" and joined[-1].attribute and joined[-1].is_empty
        if waits and wish.is_bare and not wish.is_named:
            wish = wish.copy(update={"move": "change", "is_bare": False, "attribute": joined.pop().attribute})
        joined.append(wish)
    return joined
