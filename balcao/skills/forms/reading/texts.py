"""Names and free text, which are always kept as they were written."""

from __future__ import annotations

import re
from itertools import pairwise

from balcao.brazil.addresses import STREET_TYPE
from balcao.brazil.people import GIVEN_NAMES, PARTICLES
from balcao.brazil.text import fold
from balcao.fields import kinds
from balcao.fields.kinds import matches_of
from balcao.fields.words import FILLER, TALK, WRONG
from balcao.skills.forms.config import FormField
from balcao.skills.forms.draft import Answer
from balcao.skills.forms.reading.sheet import LEADS_IN, Sheet

_LONGEST_NAME, _SHORT_ANSWER = 7, 8  # words
_MOST_TALK_IN_A_NAME = _WORDS_IN_A_NICKNAME = 2
_SHORT_WORD = 4  # letters
_A_NAME = re.compile(r"\bnome\b(?! d[aoe] (?!hospede|cliente|titular|responsavel|contato|paciente|aluno|quem))")
_A_SUBJECT = re.compile(r"assunto|motivo|descri|mensagem|detalh|observ|problema|duvida|aconteceu")
_REST = r"([^\n,!?\x00]+)"
_IS = rf"(?:,? (?:cert[oa]|corret[oa]|(?:ta|esta) (?:{WRONG})|na verdade))*,? (?:e|eh|era|seria|pra|para) "
_ANNOUNCES_A_NAME = rf"\b(?:me chamo|meu nome(?: completo)?(?: eh?)?|(?:em|no) nome de|sou|aqui e)(?: [ao])? {_REST}"
_BEFORE_A_NAME = r"(?:(?:e|eh|[ao]|na verdade|nome) )+"
_A_STREET_AND_ITS_NUMBER = (
    rf"(?:\bn[ao] )?\b({STREET_TYPE} [a-z][a-z .]{{2,60}},? (?:n[o°.]? ?)?[0-9]{{1,5}}\b[^\n,!\x00]*)"
)
_IS_CALLED = re.compile(r"(?i)^.*\b(?:é|eh|(?:se )?chama(?:d[oa])?) (?:[oa] )?(?!uma?\b)(?=\S+(?: \S+)?$)")
_ASKS_FOR_A_THING = re.compile(r"(?:o que|objeto|item|pertence)")
_A_THING_AFTER_A_PAST_VERB = (
    r"\b(?:\w{2,}ei|\w+[cd]i|\w+[ae]mos|\w{3,}[oe]u|\w{3,}aram) "
    r"(?:(?:ai|la|so) )?(?:(?:[ao]s?|uma?|meus?|minhas?) ){1,2}"
    r"(?!(?:\w+ )?(?:coisas?|negocio|objetos?|ite(?:m|ns)|pertences?|treco)\b)([^\n,!?\x00]+?)"
    r"(?= (?:ai|la|n[ao]s? (?:suite|quarto)|com (?:voces|vcs))\b| ?[\n,!?\x00]| ?$)"
)
_A_SERVICE_ASKED_FOR = (
    r"\b(?:agendar|marcar|orcamento (?:de|d[ao]|pra|para)) (?:(?:[ao]s?|uma?) )?"
    r"(?!(?:[ao]s?|uma?|meus?|minhas?|servico|horario|orcamento|visita|pra|para|com|ai)\b)([a-z][^\n,!?\x00]+?)"
    r"(?= (?:pra|para|pro|de uma?|(?:d|n)[oa] (?:meu|minha))\b| ?[\n,!?\x00]| ?$)"
)
_WAS = r"(?:e|eh|era|foi) (?:(?:[ao]|uma?) )?"
_REPLACEMENTS = (
    rf"\bnao {_WAS}(?P<wrong>[\w ]{{2,60}}?)(?: nao)?,? {_WAS}(?P<right>[^\n,!\x00]+)",
    rf"\b{_WAS}(?P<right>[\w ]{{2,60}}?)(?:,| e)? nao (?:{_WAS})?(?P<wrong>[\w ]{{2,60}})",
)
_ALSO, _ONE = r"(?:tambem|tbm|tb)", r"(?:uma?|uns|umas|meus?|minhas?|dois|duas|[1-9])"
_HAD = r"(?:tem|tinha|ficou|ficaram|\w{2,}ei|\w+[cd]i)"
_ADDS = r"(?:faltou|acrescent\w+|adicion\w+|inclu\w+)"
_WORDS = r"[^\n,!\x00]+?"
_AMENDS = r"(?:^|(?<=[\n,\x00])) ?(?:(?:ah|e|mas|sim|opa),? )*"
_ENDS = r"(?= ?(?:$|[\n,\x00]))"  # a question mark is a "!" here
_ADDITIONS = (
    rf"{_AMENDS}(?:(?:{_HAD} )?{_ALSO}(?: {_HAD})?|{_ADDS}(?: ai| {_ALSO})?) ((?:{_ONE}|[oa]s?) {_WORDS}){_ENDS}",
    rf"{_AMENDS}(?:(?:{_HAD}|coloca|poe|anota)(?: ai)? )?((?:{_ONE}|[oa]s?) {_WORDS}) (?:{_ALSO}|junto){_ENDS}",
    rf"^(?:ah,? )?e (?:mais )?({_ONE} {_WORDS}){_ENDS}",
)
_RESTATED = rf"{_AMENDS}(?P<corrects>(?:nao|na verdade|na vdd|errei),? )?(?:e|eh|era|sao|foi) (?P<text>{_WORDS}){_ENDS}"
_LOOSE_START = re.compile(
    r"(?i)^(?:(?:sim|ah|(?:eu )?j[aá] (?:te )?(?:falei|disse)"
    r"|então|entao|na verdade|acho que|é|eh|e|foi|era|sobre)[ ,]+)+"
)
_LOOSE_END = re.compile(
    r"(?:[ ,]{1,3}(?:e|é|foi|n[ao]|d[aeo]|em|pra|para|meu|minha|que|por favor|pfv?|u[eé]|n[eé]|k{2,}|rs)){1,4}$"
)


def is_a_name(field: FormField | Answer) -> bool:
    return field.kind == "text" and bool(_A_NAME.search(fold(field.label)))


def asks_what_it_is_called(field: FormField) -> bool:
    """Of a person or not: "Nome do pet"."""
    return field.kind == "text" and bool(re.search(r"\bnome\b", fold(field.label)))


def is_an_address(field: FormField) -> bool:
    return field.kind == "text" and "endereco" in fold(field.label)


def asks_for_the_service(field: FormField) -> bool:
    return field.kind == "text" and bool(re.match(r"(?:qual |que )?(?:servico|procedimento|exame)", fold(field.label)))


def takes_any_subject(field: FormField) -> bool:
    """So that "quero cancelar minha reserva" is an answer to it."""
    return field.kind == "text" and bool(_A_SUBJECT.search(fold(field.label)))


def read_name(sheet: Sheet) -> None:
    """One that was not asked for must be announced, or begin with a common first name."""
    key = next((key for key in sheet.unfound("text") if is_a_name(sheet.fields[key])), None)
    if key is None:
        return
    labelled = rf"\b(?:{sheet.labels[key]})(?:{_IS}|(?: \w+){{0,2}} (?:{WRONG})(?:,? \w+)?,? eh? ){_REST}"
    for match in matches_of(sheet, labelled, _ANNOUNCES_A_NAME):
        end = _end_of_a_name(sheet, *match.span(1))
        said = sheet.open[match.start() : match.start(1)]
        may_be_talk = (said.startswith(("sou", "aqui")) and key != sheet.awaited) or said.endswith("nome ")
        if end > match.start(1) and not (may_be_talk and match[1].split()[0] not in GIVEN_NAMES):
            sheet.found[key] = sheet.take(match.start(1), end)
            sheet.take(match.start(), end)
            return
    for start, end in sheet.clauses() if key == sheet.awaited or sheet.awaited_kind != "text" else ():
        first = lead.end() if (lead := sheet.after(start, _BEFORE_A_NAME)) else start
        last = _end_of_a_name(sheet, first, end)
        words, is_all = sheet.words(first, last), TALK.issuperset(sheet.words(last, end))
        if words and words[0] in GIVEN_NAMES and is_all and (len(words) > 1 or key not in sheet.known):
            sheet.found[key] = sheet.take(first, last)
            return


def _end_of_a_name(sheet: Sheet, start: int, end: int) -> int:
    last = start
    for count, word in enumerate(re.compile(r"\S+").finditer(sheet.open, start, end)):
        joins = word[0] in PARTICLES
        is_talk = word[0] in TALK and not joins and word[0] not in GIVEN_NAMES
        is_a_label = re.fullmatch(sheet.other_labels, word[0].rstrip(":"))
        if is_talk or is_a_label or count == _LONGEST_NAME or not re.fullmatch(r"[a-z&'-]+\.?", word[0]):
            break
        last = last if joins else word.end()
    return last


def read_a_replacement(sheet: Sheet) -> None:
    """As "não é casaco, é jaqueta", of the one text that has those words."""
    for match in matches_of(sheet, *_REPLACEMENTS):
        wrong = re.compile(rf"\b{re.escape(match['wrong'].strip())}\b")
        places = [(key, at) for key in sheet.unfound("text") if (at := wrong.search(fold(sheet.known.get(key, ""))))]
        for key, at in places if len(places) == 1 else ():
            known = sheet.known[key]
            sheet.found[key] = known[: at.start()] + sheet.take(*match.span("right")) + known[at.end() :]
            sheet.take(*match.span())


def read_an_amendment(sheet: Sheet) -> None:
    """To the one free text that was given: more for it, as "e uma chave também", or all of it again."""
    keys = [key for key in sheet.unfound("text") if key in sheet.known]
    keys = [key for key in keys if takes_any_subject(sheet.fields[key]) or _asks_for_a_thing(sheet.fields[key])]
    if len(keys) != 1 or sheet.awaited_kind == "text":
        return
    key, known = keys[0], sheet.known[keys[0]]
    for match in matches_of(sheet, _RESTATED):
        is_another = match["corrects"] and re.match(rf"{_ONE} ", match["text"])
        if is_another or re.search(rf"\b{re.escape(fold(known))}\b", match["text"]):
            sheet.found[key] = sheet.take(*match.span("text"))
            sheet.take(*match.span())
            return
    for match in matches_of(sheet, *_ADDITIONS):
        is_a_verb = re.match(r"(?:ah,? )?é ", sheet.text[match.start() :].lower())  # "é um absurdo"
        if not (is_a_verb or TALK.issuperset(match[1].split())):
            sheet.found[key] = f"{sheet.found.get(key, known)}, {sheet.take(*match.span(1))}"
            sheet.take(*match.span())


def _asks_for_a_thing(field: FormField) -> bool:
    return bool(_ASKS_FOR_A_THING.match(fold(field.label)))


def read_announced_texts(sheet: Sheet) -> None:
    """In the middle of another field's free text, a label is only a word."""
    for key in sheet.unfound("text"):
        label, known = sheet.labels[key], sheet.known.get(key)
        opening = r"(?:^|(?<=[\n,\x00])) ?(?:\w+ ){0,3}?" if sheet.awaited_kind == "text" else r"\b"
        patterns = [rf"{opening}(?:{label}){_IS}(?!(?:{WRONG}|outr[ao])\b){_REST}"]
        if not known and _asks_for_a_thing(sheet.fields[key]):  # "deixei meu relógio aí"
            patterns.append(rf"{opening}{_A_THING_AFTER_A_PAST_VERB}")
        if not known and asks_for_the_service(sheet.fields[key]) and key != sheet.awaited:
            patterns.append(_A_SERVICE_ASKED_FOR)
        if match := next((each for each in matches_of(sheet, *patterns) if set(each[1].split()) - LEADS_IN), None):
            sheet.keep(key, match)
            sheet.found[key] = _LOOSE_END.sub("", sheet.found[key])
    for key in (key for key in sheet.unfound("text") if is_an_address(sheet.fields[key]) and key != sheet.awaited):
        if key not in sheet.known and (match := next(matches_of(sheet, _A_STREET_AND_ITS_NUMBER), None)):
            sheet.keep(key, match)
    worded = {key: sheet.draft.fields[key] for key in sheet.unfound("text") if key != sheet.awaited}
    kinds.read_worded_texts(
        sheet, {key: each for key, each in worded.items() if each.words or each.examples}, needs_its_words=True
    )


def read_free_text(sheet: Sheet) -> None:
    """It runs from its first word to its last. A list answers as many fields, in their order."""
    reading = sheet.reading
    lacking = [key for key in sheet.unfound("text") if key not in sheet.known and key not in reading.lacking]
    pieces = [span for span in sheet.clauses() if _says_something(sheet, *span)]
    is_a_list = len(pieces) == len(lacking) and len(pieces) + len(sheet.found) > 1
    if sheet.awaited in lacking and pieces and not reading.cleared:
        if is_a_name(sheet.fields[lacking[0]]):
            if (name := _name_in(sheet, *pieces[0])) is None:
                return
            pieces[0] = name
        has_a_line_each = is_a_list and all("\n" in sheet.text[a[1] : b[0]] for a, b in pairwise(pieces))
        if not has_a_line_each:
            is_followed_by_talk = asks_what_it_is_called(sheet.fields[lacking[0]]) and not all(
                len(sheet.words(*piece)) <= _WORDS_IN_A_NICKNAME for piece in pieces[1:]
            )  # "Bob, é um labrador", but not "Thor, Luna"
            is_only_the_first = is_a_name(sheet.fields[lacking[0]]) or is_followed_by_talk
            pieces = pieces[:1] if is_only_the_first else [(pieces[0][0], pieces[-1][1])]
    elif not (is_a_list and sheet.awaited in sheet.found and re.search("[\n,;]", sheet.text)):
        return
    reading.is_a_guess = not reading.says_something
    for key, (start, end) in zip(lacking, pieces, strict=False):
        text = sheet.take(start, end + (sheet.text[end : end + 1] == ")" and "(" in sheet.text[start:end]))
        sheet.found[key] = _without_its_talk(text, sheet.fields[key])


def _without_its_talk(text: str, field: FormField) -> str:
    """The words that only lead to the value, such as "se chama" and "é uma", or that trail it."""
    if asks_what_it_is_called(field):
        text = _IS_CALLED.sub("", text)
    if field.examples and not _asks_for_a_thing(field):
        text = re.sub(r"(?i)^(?:(?:é|eh|e) )?uma? ", "", text)
    is_short = len(text.split()) < _SHORT_ANSWER
    return _LOOSE_END.sub("", _LOOSE_START.sub("", text) if is_short else text) or text


def _name_in(sheet: Sheet, start: int, end: int) -> tuple[int, int] | None:
    """After talk, it begins at a common first name. A sentence is none: "é pro meu marido"."""
    words = list(re.compile(r"[a-z0-9]+").finditer(sheet.open, start, end))
    first = next((word for word in words if word[0] in GIVEN_NAMES), None)
    if first and words[0][0] in FILLER:
        return first.start(), end
    if not first and any(len(word[0]) > _SHORT_WORD and word[0] in fold(sheet.draft.title).split() for word in words):
        return None  # the request, said again
    talk = [word for word in words if word[0] in TALK and word[0] not in PARTICLES and word[0] not in GIVEN_NAMES]
    return None if len(talk) > _MOST_TALK_IN_A_NAME or len(talk) == len(words) else (start, end)


def _says_something(sheet: Sheet, start: int, end: int) -> bool:
    """Beside other values, their labels and talk say nothing."""
    given = [sheet.labels[key] for key in (*sheet.found, *sheet.reading.invalid)]
    words = {word for word in sheet.words(start, end) if not any(re.fullmatch(label, word) for label in given)}
    return bool(words - LEADS_IN - (TALK if given else frozenset()))
