"""People's names: the runs of words that are nothing else."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from balcao.brazil.numbers import CARDINALS, ORDINALS
from balcao.brazil.people import GIVEN_NAMES, capitalised
from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.statement import Span
from balcao.skills.experiences.reading.facts import Fact
from balcao.skills.experiences.reading.state import Reading
from balcao.skills.experiences.words import CALENDAR, EVERYDAY, OUTING, vocabulary

_PIECE = re.compile(r"[a-z]+(?:['’-][a-z]+)*(?:(?<=\b[a-z])\.)?|[^\sa-z]|\n")
_PARTICLES = vocabulary("de da do das dos e")
_LABELS = vocabulary("""
    nome nomes completo completa chamo chama sou eu ele ela meu minha meus o a os as e eh de do da dos das em no dia
    dados segue seguem cpf rg doc documento passaporte data nasc nascimento nascido nascida nasci nasceu dn sexo genero
    viajante viajantes passageiro passageira pessoa adulto adulta crianca titular acompanhante esposa esposo marido
    mulher namorado namorada filho filha mae pai irma irmao amigo amiga neto neta sobrinho sobrinha dele dela outro
    outra primeiro primeira segundo segunda terceiro terceira certo correto correta verdade na ops opa corrigindo
    email e-mail telefone celular anota ai ta
""")
_OTHER_WORDS = (EVERYDAY | CALENDAR | {*CARDINALS, *ORDINALS}) | vocabulary("""
    errado errada errei corrige corrigir digitei desculpa esta estao sei lembro falar tira tirar remove confirmo
    confirma confirmar perfeito fechado combinado entendi nada nem se igual acima anterior mandei falei cima
""")
_FIRST_NAMES_TOO = vocabulary("marco natal ali")
_SURNAMES_TOO = _FIRST_NAMES_TOO | vocabulary("dias maio claro nova novo guia filho neto sobrinho nascimento pessoa")
_NOT_IN_A_NAME = (
    "staff", "machine", "not_understood", "resume", "waiting", "cancel", "restart", "farewell", "hostile",
    "displeasure", "haggle", "topic", "sign_up", "parcel", "code", "outage",
)  # fmt: skip
_LONGEST_NAME = 100


def read_names(reading: Reading, facts: list[Fact]) -> list[Fact]:
    """Beside a document or a birth date, any run is a name. Alone, it must be the whole answer to our question."""
    runs = [(start, end) for start, end in _runs(reading) if end - start <= _LONGEST_NAME]
    if facts:
        asides = [run for run in runs if _is_an_aside(reading, run, runs)]
        runs = [run for run in runs if run not in asides]
        runs = [run for run in runs if _is_beside(reading, run, runs, facts, asides)]
    elif not _is_only_names(reading, runs):
        return []
    for run in runs:
        reading.hide(*run)
    return [Fact(start, "name", _tidy(reading.statement.text[start:end])) for start, end in runs]


def _runs(reading: Reading) -> Iterator[Span]:
    pieces = list(_PIECE.finditer(reading.rest))
    run: list[re.Match[str]] = []
    for at, piece in enumerate(pieces):
        after = pieces[at + 1 : at + 3]
        if _is_a_name_word(reading, piece, run) or (run and _joins(reading, piece, after)):
            run.append(piece)
        elif run:
            yield _span(run)
            run = []
    if run:
        yield _span(run)


def _span(run: list[re.Match[str]]) -> Span:
    return run[0].start(), next(piece for piece in reversed(run) if piece[0] not in _PARTICLES).end()


def _joins(reading: Reading, piece: re.Match[str], after: list[re.Match[str]]) -> bool:
    """The "e" of "Costa e Silva" is followed by one word, and that of "Lia Prado e Rui Barros" by more."""
    named = [_is_a_name_word(reading, each, []) for each in after]
    return piece[0] in _PARTICLES and (piece[0] != "e" or named in ([True], [True, False]))


def _is_a_name_word(reading: Reading, piece: re.Match[str], run: list[re.Match[str]]) -> bool:
    word, text = piece[0], reading.statement.text
    if not word[0].isalpha() or not word.isascii() or word in _PARTICLES or re.fullmatch(OUTING, word):
        return False
    if word not in _LABELS and word not in _OTHER_WORDS:
        return len(word) > 1 or bool(run)
    if not run or text[piece.end() :].startswith(":"):
        return word in _FIRST_NAMES_TOO
    written, first = text[piece.start() : piece.end()], text[run[0].start() : run[0].end()]
    if word in _SURNAMES_TOO:
        return not (written.islower() and first.istitle())
    return written.istitle() and word not in _LABELS


def _is_an_aside(reading: Reading, run: Span, runs: list[Span]) -> bool:
    """A plain word after a whole name, as in "Lia Prado, portadora do CPF", is no other person."""
    word, written = reading.rest[run[0] : run[1]], reading.statement.text[run[0] : run[1]]
    follows_a_name = any(end <= run[0] and " " in reading.rest[start:end] for start, end in runs)
    return follows_a_name and " " not in word and written.islower() and word not in GIVEN_NAMES


def _is_beside(reading: Reading, run: Span, runs: list[Span], facts: list[Fact], asides: list[Span]) -> bool:
    """The last run before a fact, with only labels between; or, if no run comes before one, a run after them."""
    following = min((fact.start for fact in facts if fact.start > run[0]), default=None)
    if following is not None:
        aside = [reading.rest[start:end] for start, end in asides]
        return _has_only_labels(reading.rest[run[1] : following], aside) and not _is_a_title(reading, run)
    is_expected = reading.scene.asked == "travellers" or runs == [run]
    return is_expected and " " in reading.rest[run[0] : run[1]] and _may_be_a_name(reading, run)


def _is_only_names(reading: Reading, runs: list[Span]) -> bool:
    rest = reading.rest
    for start, end in runs:
        rest = rest[:start] + " " * (end - start) + rest[end:]
    is_introduced = re.search(r"\b(?:nome(?: \w+){0,3} ?(?::|e\b|eh\b)|me chamo)", rest)
    is_answer = reading.scene.asked == "travellers" and _has_only_labels(rest)
    is_capitalised = all(reading.statement.text[start:end].split()[-1].istitle() for start, end in runs)
    is_plausible = is_introduced or is_answer
    is_whole = is_introduced or is_capitalised or any(" " in reading.rest[start:end] for start, end in runs)
    return bool(is_plausible and is_whole) and all(_may_be_a_name(reading, run) for run in runs)


def _may_be_a_name(reading: Reading, run: Span) -> bool:
    return not has_cue(reading.rest[run[0] : run[1]], *_NOT_IN_A_NAME) and not _is_a_title(reading, run)


def _is_a_title(reading: Reading, run: Span) -> bool:
    written, tour = reading.rest[run[0] : run[1]], reading.scene.tour
    titles = [listing.title for listing in reading.scene.index.find(written).listings]
    titles += [variation.name for variation in tour.experience.variations] if tour else []
    return " " in written and any(written in fold(title) for title in titles)


def _has_only_labels(text: str, besides: Collection[str] = ()) -> bool:
    return all(word in _LABELS or word in besides for word in re.findall(r"[a-z]+(?:-mail)?", text))


def _tidy(name: str) -> str:
    """A phone's keyboard puts the first capital in by itself."""
    return capitalised(name.lower() if name == name.capitalize() else name)
