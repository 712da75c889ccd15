"""The buyer's name and e-mail, in a message that may also speak of products."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from balcao.brazil import emails
from balcao.brazil.people import GIVEN_NAMES, PARTICLES, SURNAMES, capitalised
from balcao.brazil.text import fold
from balcao.fields.words import CODE_LABELS, LINK
from balcao.language.personal import GIVES_A_NAME, MAY_GIVE_A_NAME, Identity, personal_spans
from balcao.language.statement import Span
from balcao.language.typos import is_rare
from balcao.skills.store.lexicon import Lexicon
from balcao.skills.store.tokens import Token, tokens_of

_ANNOUNCED = re.compile(rf"\b(?:{GIVES_A_NAME}|{MAY_GIVE_A_NAME}|(?:sobre)?nome(?: certo)?(?: eh?| para| pra)?)\s*$")
_OF_ANOTHER = re.compile(r"\b(?:pa?ra|pro|p|d[aeo]|com|em|minha \w+|meu \w+)(?: [oa])? $")
_EMAILS_LABEL = re.compile(rf"\b(?:e )?(?:o )?(?:meu )?(?:{CODE_LABELS['email']}){LINK}$")
_MOST_WORDS, _LONGEST = 7, 80


@dataclass(frozen=True)
class Contact:
    name: str | None
    email: str | None
    has_bad_email: bool
    spans: list[Span]

    @classmethod
    def read(cls, text: str, lexicon: Lexicon, is_asked_for: bool) -> Contact:
        """A name that nobody asked for or announced counts only beside an e-mail, or if it is a whole one."""
        spans = [_with_its_label(text, *match.span()) for match in emails.ATTEMPT.finditer(text)]
        typed = [emails.valid_email(attempt) for attempt in emails.attempts_in(text)]
        rest = blanked(text, spans)
        name = _name_in(rest, tokens_of(rest, lexicon), is_expected=is_asked_for or bool(spans))
        email = next(filter(None, reversed(typed)), None)
        written = capitalised(text[name[0] : name[1]])[:_LONGEST] if name else None
        return cls(written, email, bool(typed) and email is None, [*spans, *([name] if name else [])])


def _with_its_label(text: str, start: int, end: int) -> Span:
    label = _EMAILS_LABEL.search(fold(text[:start]))
    return label.start() if label else start, end


def blanked(text: str, spans: Sequence[Span]) -> str:
    """Each span becomes a pause of the same length."""
    for start, end in spans:
        text = text[:start] + ";".ljust(end - start) + text[end:]
    return text


def _name_in(text: str, tokens: list[Token], is_expected: bool) -> Span | None:
    folded = fold(text)
    found = [(span.start, span.end) for span in personal_spans(text, Identity()) if span.kind == "name"]
    announced = [span for span in found if _ANNOUNCED.search(folded[: span[0]])]
    runs = _runs_of_name_words(tokens)
    for start, end in [*announced, *sorted(runs, key=lambda span: span[0] - span[1])]:
        words = folded[start:end].split()
        if _ANNOUNCED.search(folded[:start]):
            return start, max([end, *(last for first, last in runs if first == start)])
        before = next((token for token in reversed(tokens) if token.end <= start), None)
        if _OF_ANOTHER.search(folded[:start]) or (before and before.tag in ("THING", "DETAIL")):
            continue
        is_alone = not re.search(r"\w", folded[:start] + folded[end:])
        is_listed = words[0] in GIVEN_NAMES or words[-1] in SURNAMES
        is_written_as_one = text[start:end].istitle() or all(map(is_rare, words))
        is_of_the_store = all(token.tag != "UNKNOWN" for token in tokens if start <= token.start < end)
        if is_of_the_store and not (is_listed and (len(words) > 1 or (is_alone and is_expected))):
            continue
        if is_expected and (is_listed or (is_written_as_one and (len(words) > 1 or is_alone))):
            return start, end
        if len(words) > 1 and words[0] in GIVEN_NAMES and (words[-1] in SURNAMES or is_alone):
            return start, end
    return None


def _runs_of_name_words(tokens: list[Token]) -> list[Span]:
    runs: list[list[Token]] = [[]]
    for token in tokens:
        word = fold(token.typed)
        is_mended = token.word != word and token.typed.istitle() and len(word) > 3
        if token.tag == "UNKNOWN" or is_mended or word in GIVEN_NAMES or word in SURNAMES:
            runs[-1].append(token)
        elif not (runs[-1] and word in PARTICLES - {"e"}):
            runs.append([])
    return [(run[0].start, run[-1].end) for run in runs if 0 < len(run) <= _MOST_WORDS]
