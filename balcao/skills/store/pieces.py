"""A shopper's message, cut into pieces that each do one thing."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from balcao.skills.store import words as lists
from balcao.skills.store.corrections import with_corrections_as_swaps
from balcao.skills.store.moves import Guess, Move, fitted_moves
from balcao.skills.store.tokens import EDGE, GLUE, OF, OF_A_PRODUCT, ONE, Tag, Token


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
        is_counted = any(one.word in ONE and thing.tag == "UNKNOWN" for one, thing in pairwise(self.tokens[:3]))
        return (is_counted or self.has(*OF_A_PRODUCT, "NUMBER")) and all(
            word in GLUE | {"e", "mais", "tambem"} for word in words
        )

    def has(self, *tags: Tag) -> bool:
        return any(token.tag in tags for token in self.tokens)

    def doing(self, move: Move) -> Piece:
        return replace(self, guess=Guess(move, 1.0 if self.is_verbless else self.guess.confidence))


def _one_for_each_name(tokens: Sequence[Token]) -> Iterator[Token]:
    """ "Sapatilha de Neoprene" is one THING, and "azul marinho" one OPTION."""
    last = EDGE
    for token, after in zip(tokens, [*tokens[1:], EDGE], strict=False):
        is_of_the_name = token.tag in ("THING", "DETAIL") or (token.word in OF and after.tag in ("THING", "DETAIL"))
        if not ((last.tag == "THING" and is_of_the_name) or last.tag == token.tag in ("OPTION", "DETAIL")):
            yield (last := token)


def pieces_of(tokens: Sequence[Token], clause_starts: Collection[int]) -> list[Piece]:
    """A thing said before its verb goes with it: "a mochila pode tirar"."""
    pieces: list[Piece] = []
    for run, ending in _runs(with_corrections_as_swaps(tokens), clause_starts):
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
    for token, after in zip(tokens, [*tokens[1:], EDGE], strict=False):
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
    if token.tag != "word" or before.word in lists.PREPOSITIONS | lists.ARTICLES - set(ONE) | {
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
    return has_content and not is_in_a_swap and (opens or (opens_a_clause and token.word not in GLUE | lists.MORE))
