"""Ways of speaking that the classifier cannot tell apart, since they turn on names and on the stay in hand."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from balcao.brazil.text import fold
from balcao.brazil.when.vocabulary import CHANGED
from balcao.business import Business
from balcao.language.questions import only_asks_the_price
from balcao.language.spelling import respell
from balcao.language.statement import PARTY_KINDS, Statement
from balcao.skills.suites.draft import Draft, moment_of
from balcao.skills.suites.reading.months import SAME_DAYS
from balcao.skills.suites.reading.relative import is_relative, names_another_week

_MOVES_IT_TO = re.compile(
    r"\b(?:troc|mud|pass|transfer|jog|remarc|reagend|alter|adi[ae]|antecip)\w*"
    r"(?: (?:[ao]|minha|nossa|a minha|meu) (?:reserva|data|estadia|chegada|entrada|horario|dia))? p(?:ra|ro|ara)\b"
)
_STAYS_UNTIL = re.compile(r"\b(?:ficar(?:mos)?|estender|esticar|prorrogar|prolongar|sair)\b")
_ARRIVES = re.compile(r"\bcheg(?:o|amos|ar|arei|aremos|ando|a)\b")
_COMES_OR_GOES = re.compile(r"\b(?:cheg|entr[aeo]|sai[ro]|check|ficar (?:ate )?mais tarde)")
_EARLIER_OR_LATER = re.compile(r"\bmais (?:cedo|tarde)\b")
_WHEN_IT_ENDS = re.compile(r"(?:\W|(?:e|ai|a|as|de|que|qual|horas?|horario|sai\w*|eu|gente|tem|ate|mesmo)\b)+")
_AS_IT_WAS = re.compile(
    r"(?:^|[,.] |(?:entao|melhor|pode|enquanto|vou|prefiro|^nao|^ah) )"
    r"(?:deix|mant|fic)\w+(?: tudo| a reserva)? (?:como|do jeito que) (?:(?:es)?ta(?:va)?|era)\b"
    r"|\bnao (?:quero|vou|precisa|preciso)(?: mais)? (?:mudar|alterar|remarcar|trocar)(?: nada| mais| nao| agora)*\W*$"
)
_IS_HELD_UP = re.compile(r"\b(?:atras|transito|engarraf|pres[oa]s?\b)")
_IS_IT_A_PROBLEM = re.compile(r"\W*(?:(?:nao|tem|teria|ha|da|algum|sem) )+problemas?(?: ne)?\W*")
_MOST_LATENESS = timedelta(hours=3)
_WHERE_IS = re.compile(
    r"\b(?:a?onde (?:e que |que )?(?:fica|e|eh)|endereco|localizacao|como (?:eu )?cheg\w+)"
    r"(?: (?:[dn]?[ao]|de|unidade|filial|suite|motel|pousada|hotel))* $"
)
_OF_A_PRICE = re.compile(r"\b(?:quanto|qn?to?|valor(?:es)?|precos?|pacotes?|tarifas?)\b")
_BESIDE_A_PRICE = re.compile(
    rf"{_OF_A_PRICE.pattern}|\b(?:[dn]?[ao]s?|e|eh|de|em|pr[ao]|para|uma?|algum|qual|quais|que|como|funciona|custa|fica"
    r"|sai|ta|esta|tem|teria|vai|ter|faz\w*|voces|vcs?|ja|ainda|diarias?|especial|queria|quero|saber|sobre|ai)\b"
)
_BESIDE_AN_EXTRA = re.compile(
    r"\b(?:[dn]?[ao]s?|e|eh|de|pr[ao]s?|para|uma?|ja|ne|ta|esta|estao|foi|vai|ficou|entr\w+|inclu\w+|soma\w+|cont\w+"
    r"|taxa|valor|total|reserva|n?ess[ea]|pix|junto|mesmo|voces|tem|como|que|colo\w+|faz\w*|ai|mas)\b"
)
_NO_NIGHT = re.compile(
    r"(?<!nao )(?<!nao e )(?<!nao quero )"
    r"\b(?:day[ -]?use|passar (?:so |apenas )?o dia|so (?:durante o|de) dia|sem (?:dormir|pernoit\w+|hospedagem))\b"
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
    """It may keep one value and change another, so there must be none: "mantém o dia, muda pro chalé"."""
    text = fold(respell(words.text))
    return bool(_AS_IT_WAS.search(text)) and not (words.entities or "?" in text)


def only_asks_if_it_may(words: Statement) -> bool:
    """The end of "chego às 23h, tem problema?"."""
    return bool(_IS_IT_A_PROBLEM.fullmatch(fold(words.text)))


def asks_if_it_is_had(words: Statement) -> bool:
    """Of an extra: whether it is sold, or in the booking. "Qual a marca do espumante?" asks more than that."""
    return not re.search(r"\w", _BESIDE_AN_EXTRA.sub("", _without_the_values(words)))


def asks_only_how_much(words: Statement) -> bool:
    return not words.entities and only_asks_the_price(words.text)


def names_the_balance(words: Statement) -> bool:
    """What is left after the deposit."""
    return bool(re.search(r"\b(?:restante|resto|saldo|outra (?:metade|parte))\b", fold(words.text)))


def asks_to_arrive_at(words: Statement) -> bool:
    return bool(words.wanted("time", "hours", "day_part") and _ARRIVES.search(fold(words.text)))


def asks_where(words: Statement) -> bool:
    return any(_WHERE_IS.search(fold(words.text)[: each.start]) for each in words.wanted("branch", "suite"))


def asks_a_listed_price(words: Statement) -> bool:
    """Of what the price list names, and not of something else on its days: "tem ceia no réveillon?"."""
    is_all = not re.search(r"\w", _BESIDE_A_PRICE.sub("", _without_the_values(words)))
    is_listed = words.wanted("rate", "branch") or (words.wanted("suite", "period", "duration") and "?" in words.text)
    return bool(is_listed and _OF_A_PRICE.search(fold(respell(words.text))) and is_all)


def _without_the_values(words: Statement) -> str:
    return fold(respell(words.without(words.entities)))


def wants_no_night(words: Statement) -> bool:
    """Not so a room that the owner has named Day Use, nor a message that also has its nights."""
    said = _NO_NIGHT.search(fold(words.text))
    is_a_name = said and any(
        each.start < said.end() and said.start() < each.end for each in words.wanted("suite", "extra")
    )
    return bool(said) and not (is_a_name or words.wanted("checkout", "nights"))
