"""Ways of speaking that the classifier cannot tell apart, since they turn on names and on the stay in hand."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from balcao.brazil.text import fold
from balcao.brazil.when.vocabulary import CHANGED
from balcao.business import Business
from balcao.language.spelling import respell
from balcao.language.statement import PARTY_KINDS, Statement
from balcao.skills.suites.draft import Draft, moment_of
from balcao.skills.suites.reading.months import SAME_DAYS
from balcao.skills.suites.reading.relative import is_relative, names_another_week

_MOVES_IT_TO = re.compile(
    r"\b(?:troc|mud|pass|transfer|jog|remarc|reagend|alter|adi[ae]|antecip)\w*"
    r"(?: (?:a|minha|nossa|a minha) (?:reserva|data|estadia))? p(?:ra|ro|ara)\b"
)
_STAYS_UNTIL = re.compile(r"\b(?:ficar(?:mos)?|estender|esticar|prorrogar|prolongar|sair)\b")
_ARRIVES = re.compile(r"\bcheg(?:o|amos|ar|arei|aremos|ando|a)\b")
_COMES_OR_GOES = re.compile(r"\b(?:cheg|entr[aeo]|sai[ro]|check)")
_EARLIER_OR_LATER = re.compile(r"\bmais (?:cedo|tarde)\b")
_WHEN_IT_ENDS = re.compile(r"(?:\W|(?:e|ai|a|as|de|que|qual|horas?|horario|sai\w*|eu|gente|tem|ate|mesmo)\b)+")
_AS_IT_WAS = re.compile(
    r"(?:\W|(?:nao|n|entao|ah|pode|melhor)\b)*(?:deixa|deixar|mantem|manter|fica) (?:como|do jeito que|do jeito q) "
    r"(?:(?:es)?ta(?:va)?|era)(?: mesmo| msm| entao)*\W*"
)
_IS_HELD_UP = re.compile(r"\b(?:atras|transito|engarraf|pres[oa]s?\b)")
_IS_IT_A_PROBLEM = re.compile(r"\W*(?:(?:nao|tem|teria|ha|da|algum|sem) )+problemas?(?: ne)?\W*")
_MOST_LATENESS = timedelta(hours=3)
_WHERE_IS = re.compile(
    r"\b(?:a?onde (?:e que |que )?(?:fica|e|eh)|endereco|localizacao|como (?:eu )?cheg\w+)"
    r"(?: (?:[dn]?[ao]|de|unidade|filial|suite|motel|pousada|hotel))* $"
)
_OF_A_PRICE = re.compile(r"\b(?:quanto|qn?to?|valor(?:es)?|precos?|pacotes?|tarifas?)\b")
_BESIDE_A_RATE = re.compile(
    rf"{_OF_A_PRICE.pattern}|\b(?:[dn]?[ao]s?|e|eh|de|em|pr[ao]|para|uma?|algum|qual|quais|que|como|funciona|custa|fica"
    r"|sai|ta|esta|tem|teria|vai|ter|faz\w*|voces|vcs?|ja|ainda|diarias?|especial|queria|quero|saber|sobre)\b"
)


def moves_the_stay(words: Statement) -> bool:
    """ "Passar pra sexta" and "ficar até sábado". To leave "domingo às 14h" is to ask for a late check-out."""
    text = fold(words.text)
    if names_another_week(text) or (SAME_DAYS.search(text) and words.wanted("day")):
        return True
    if _MOVES_IT_TO.search(text):
        return bool(words.wanted("suite", "day", "time", "period"))
    is_of_an_hour = words.wanted("time", "hours", "day_part") or any(
        each.value == "time" for each in words.wanted("field")
    )
    return bool(_STAYS_UNTIL.search(text) and words.wanted("checkout") and not (is_of_an_hour or words.wanted("day")))


def tells_of_lateness(words: Statement, booked: Draft, business: Business, now: datetime) -> bool:
    """A later arrival. For a stay by the period that is still days away, it is a move unless it blames a delay."""
    text, suite = fold(words.text), business.suite(booked.suite)
    is_another_day = any(str(booked.day) not in each.readings for each in words.wanted("day"))
    if (
        is_another_day
        or words.wanted("suite", "period", "checkout")
        or CHANGED.search(text)
        or not _ARRIVES.search(text)
    ):
        return False
    clocks = [
        at for each in words.wanted("time", "hours") for at in each.options or each.readings if isinstance(at, str)
    ]
    if suite and suite.nightly:
        return any(at > f"{suite.nightly.check_in:%H:%M}" or at < "06" for at in clocks)
    if not (booked.day and booked.time):
        return False
    due = moment_of(booked.day, booked.time, business)
    delays = ((moment_of(booked.day, at, business) - due) % timedelta(days=1) for at in clocks)
    is_near = booked.day <= now.astimezone(business.zone).date() or due - now <= _MOST_LATENESS
    return bool(is_near or _IS_HELD_UP.search(text)) and any(timedelta() < delay <= _MOST_LATENESS for delay in delays)


def tells_the_arrival(words: Statement) -> bool:
    return bool(words.wanted("time") and _ARRIVES.search(fold(words.text)))


def asks_for_another_hour(words: Statement) -> bool:
    """Of arriving or leaving, and for nothing else: "dá pra sair mais tarde domingo?"."""
    text = fold(words.text)
    names_an_hour = words.wanted("time", "hours", "day_part") or _EARLIER_OR_LATER.search(text)
    is_only_that = not words.wanted("suite", "nights", *PARTY_KINDS) and len(words.wanted("day", "checkout")) < 2
    return bool("?" in text and names_an_hour and is_only_that and _COMES_OR_GOES.search(text)) and not is_relative(
        text
    )


def only_asks_when_it_ends(words: Statement) -> bool:
    """ "Sai que horas?" names nothing that departs."""
    return bool(_WHEN_IT_ENDS.fullmatch(fold(respell(words.text))))


def supposes(words: Statement) -> bool:
    """ "E se ficar mais 1h" asks, and orders nothing."""
    return bool(re.match(r"\W*(?:e |mas )?(?:se|caso) (?!der\b|puder\b|possivel\b)", fold(words.text)))


def keeps_it_as_it_was(words: Statement) -> bool:
    return bool(_AS_IT_WAS.fullmatch(fold(words.text)))


def only_asks_if_it_may(words: Statement) -> bool:
    """The end of "chego às 23h, tem problema?"."""
    return bool(_IS_IT_A_PROBLEM.fullmatch(fold(words.text)))


def asks_where(words: Statement) -> bool:
    return any(_WHERE_IS.search(fold(words.text)[: each.start]) for each in words.wanted("branch", "suite"))


def asks_of_a_rate(words: Statement) -> bool:
    """Of the rate itself, and not of something else on its days: "tem ceia no réveillon?"."""
    letters = list(text := fold(words.text))
    for each in words.entities:
        letters[each.start : each.end] = " " * (each.end - each.start)
    is_all = not re.search(r"\w", _BESIDE_A_RATE.sub("", "".join(letters)))
    return bool(words.wanted("rate") and _OF_A_PRICE.search(text) and is_all)
