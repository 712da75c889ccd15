"""Tell the value that a customer turns down from the one they want."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil.text import fold
from balcao.language.statement import Entity

_NO = r"(?:nao|naum|n|nn)"
_LINK = r"(?:a|o|as|os|na|no|da|do|de|em|pra|para|pro|por|com|uma?|suite|quarto|dia|essa|esse)"
_VERB = (
    r"(?:e|eh|sao|era|seria|sera|vai|vou|ser|quero|qro|kero|queria|querer|mais|posso|pode|consigo|rola|serve|preciso"
    r"|precisa|gostei|gosto|curti|pedi|falei|disse|escolhi|ir|chegar|ficar)"
)
_BEFORE = re.compile(
    rf"\b(?:{_NO}|nem|sem|exceto|(?<!ou )(?<!pelo )menos|tira|esquece|cancela|desist[oi]|(?:em|ao) (?:vez|inves)"
    rf"|no lugar)(?:\s+(?:{_VERB}|{_LINK}))*\s+$"
)
_MAY_BE_AN_ANSWER = re.compile(rf"^\W*{_NO}(?:\s+(?:e|eh|era))?(?:\s+{_LINK})*\s+$")
_AFTER = re.compile(
    rf"\s+(?:eu\s+)?{_NO}(?:\s+(?:da|vai dar|rola|posso|consigo|quero|serve))?\s*(?:[,.!;\n]|$"
    r"|(?=\b(?:prefiro|melhor|muda|troca|pode ser|quero|coloca|poe|bota)\b))"
)
_ONLY_NO_BETWEEN = re.compile(rf"\s+{_NO}(?:\s+(?:da|rola|posso))?(?:\s+{_LINK})*\s+")
_SECOND_THOUGHT = re.compile(
    r"\b(?:quer dizer|quis dizer|digo|ou melhor|melhor|na verdade|na real|alias|ops|opa|errei|corrigindo|prefiro"
    r"|mas (?:agora )?(?:quero|vou|fico)|agora quero|e sim|muda|troca|pera\w*"
    r"|(?:entao|melhor) (?:coloca|bota|poe|marca))\b"
)
_EXCHANGED_FOR = re.compile(rf"\s*(?:pra|para|pro|pel[ao]|por)(?:\s+{_LINK})*\s*")
_RIVALS = {"duration": "period", "hours": "period"}


def mark_negated(text: str, entities: list[Entity]) -> list[Entity]:
    """Entities come and go in text order. Only the span between neighbours is read for each."""
    folded = fold(text)
    edges = [0, *(entity.end for entity in entities)]
    marked: list[Entity] = []
    for index, entity in enumerate(entities):
        before = folded[edges[index] : entity.start]
        earlier = entities[index - 1] if index else None
        later = next((other for other in entities[index + 1 : index + 6] if _are_rivals(entity, other)), None)
        # In "alexa não a stilo" the "não" closes the first name, unless the sentence opens by asking for it.
        no_belongs_to_earlier = earlier is not None and marked[-1].negated and _ONLY_NO_BETWEEN.fullmatch(before)
        if _BEFORE.search(before[-80:]) and not no_belongs_to_earlier:
            is_doubtful = not index and _MAY_BE_AN_ANSWER.match(before) and folded[entity.end :][:1] != ","
            detail = entity.detail | ({"doubtful": True} if is_doubtful else {})
            entity = replace(entity, negated=True, detail=detail)
        elif (
            _is_swapped(before, folded[entity.end :])
            or _AFTER.match(folded, entity.end)
            or (later and _gives_way(before, folded[entity.end : later.start]))
            or (later and _is_starred(folded, later))
        ):
            entity = replace(entity, negated=True)
        marked.append(entity)
    negated = [entity for entity in marked if entity.negated]
    return [_taken_back(entity, negated) for entity in marked]


def _taken_back(entity: Entity, negated: list[Entity]) -> Entity:
    """In a burst, "sexta" may be followed by "sexta não"."""
    later = (other for other in negated if _are_rivals(entity, other))
    return replace(entity, negated=True) if any(other.readings == entity.readings for other in later) else entity


def _is_starred(folded: str, entity: Entity) -> bool:
    """A line of its own with one asterisk corrects an earlier one."""
    start, end = folded.rfind("\n", 0, entity.start), f"{folded}\n".find("\n", entity.end)
    return start >= 0 and folded.count("*", start, end) == 1


def _are_rivals(one: Entity, other: Entity) -> bool:
    kinds = {_RIVALS.get(entity.entity, entity.entity) for entity in (one, other)}
    return other.start >= one.end and (len(kinds) == 1 or {one.entity, other.entity} == {"hours", "time"})


def _is_swapped(before: str, after: str) -> bool:
    """The first value of "troca 4h por 2h", whatever kind the two were read as."""
    return bool(
        re.search(r"\b(?:troc|mud|alter|substitu)\w*(?:\s+(?:a|o|as|de|da|do|das|suite))*\s+$", before[-40:])
        and re.match(r"\s*(?:pra|para|pro|pel[ao]|por(?! favor| gentileza))\b", after)
    )


def _gives_way(before: str, between: str) -> bool:
    """Whether a value is taken back in favour of the next of its kind."""
    if _ONLY_NO_BETWEEN.fullmatch(between):
        return not re.search(r"\b(?:quero|queria|prefiro|e|era|pedi|falei|disse)\b", before)
    return bool(_EXCHANGED_FOR.fullmatch(between) or _SECOND_THOUGHT.search(between))
