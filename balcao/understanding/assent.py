"""Whether a clause is a clear, unconditional yes. Money moves on this, so the classifier alone is not enough."""

from __future__ import annotations

import re
from typing import Literal

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.spelling import respell
from balcao.language.statement import VALUE_KINDS, Statement
from balcao.language.typos import mended

Assent = Literal["firm", "mild"]


def _by_sound(text: str) -> str:
    """So that "siiim" and "fexado" are known words."""
    return re.sub(r"([a-z])\1+", r"\1", fold(text)).replace("ch", "x")


def _phrases(written: str) -> str:
    return "|".join(_by_sound(line.strip()) for line in written.strip().splitlines())


# A yes is made of whole phrases. The same words in another order, as in "isso é muito pra mim", are no yes.
_VALUE = "§"
_THING = _phrases("""
    (?:(?:o|a|os|meu|minha) )?(?:pix|codigo|chave|reserva|pagamento|cobranca|cadastro|passeio|dados|valor)
    ess[ae]|isso|tudo|assim|ai|ja|agora|logo|(?:pra|para) mim|(?:com|com o|no|por|pelo|via) pix
""")
_DEED = _phrases("""
    confirm(?:a|ar|e|o|ando)|fech(?:a|ar|e|o)|reserv(?:a|ar|e)|mand(?:a|ar|e)(?: ver| bala| brasa| la)?|envi(?:a|ar|e)
    ger(?:a|ar|e)|marca|marcar|agenda|agendar|faz|fazer|segue|seguir|prossiga|prosseguir|finaliza
    pode (?:finalizar|concluir|continuar|efetuar|cadastrar|ir em frente|dar andamento)
    cadastr(?:a|ar|e)|registrar|salvar|gravar|conclu(?:i|ir)|vai em frente
    aceito|autorizo|quero(?: muito)?|qro|vou querer
    (?:quero|bora) pagar
""")
_SAYS_YES = _phrases("""
    sim|s|si|sin|yes|confirmad[oa]|confirmadissimo|fechado|fechou|fechadissimo|exato|exatamente|corret[oa]s?|concordo
    claro(?: que)?|(?:com |com toda |tenho )?certeza|positivo|afirmativo|combinado|perfeito|topo|aprovado|partiu|logico
    conferido|conferi|conferem?|corretissimo
""")
_FIRM = rf"{_SAYS_YES}|(?:{_DEED})(?: (?:{_THING}))*|" + _phrases("""
    isso(?: ai| ae)?(?: mesmo)?(?: que eu quero)?|pode(?: ser| ir)?|podi|pd|podemos
    (?:pode ser|vai|vamos?) (?:(?:no|por|de|pelo|via|o) )?pix
    bora(?: la)?|vamos?(?: la| nessa)?|sem duvida
""")
_MILD = _phrases("""
    ok|okay|oks|okey|blz|beleza|ta|tah|cert(?:[oa]s?|inhos?|issimo)|show(?: de bola)?|otimo|massa|top|joia|aham|uhum|boa
    (?:muito )?bom|demorou|suave|tranquilo|maravilha|(?:to )?de acordo|(?:ta|tudo|td) bem|ta valendo|ta legal
    ess[ae] mesm[ao]|desse jeito|bate[um]?|(?:top|bom) demais
""")
_COURTESY = _phrases(f"""
    por favor|por gentileza|pf|pfv|pfvr|(?:muito )?obrigad[oa]|obg|vlw|valeu|sem problemas?|(?:pra|para|por) mim
    e|eh|ai|ae|opa|ne|entao|mesmo|msm|eu|me|ja|esta|estao|tao|(?:os |meus )?dados|assim
    agora|(?:disse|falei) (?:que|q)|de (?:qualquer|todo) (?:forma|jeito|modo)
    (?:el[ea]s?|(?:meu|minha) [a-z]+) (?:topou|toparam|aceitou|concordou|aprovou|gostou|adorou|amou|liberou)
    voltei|(?:falei|conversei|vi|combinei) com (?:el[ea]s?|(?:meu|minha) [a-z]+)|decidi(?:mos)?
    amig[ao]|moc[ao]|querid[ao]|k|(?:ha)+|(?:rs)+
    (?:(?:a|as|o|os|na|no|de|da|do|em|pra|para|por|suite) )*{_VALUE}
""")
_ALL = r"(?:(?:tudo|td) (?!iso|ese|esa))?"  # "tudo certo" approves, and "tudo isso" is shock at the price
_PHRASE = re.compile(rf"{_ALL}(?:(?P<firm>{_FIRM})|(?P<mild>{_MILD}))|{_COURTESY}")
_PAYS_AT_ANOTHER_TIME = re.compile(rf"\b(?:pag\w+|pix|acert\w+)\b(?: \w+){{0,2}} (?:{_VALUE}|la\b)")
_LONGEST_PHRASE, _LONGEST_YES = 8, 40

_REFUSAL = r"nao|naum|n|nn|nem|nunca|jamais|negativo|cancel\w*|desist\w*|errad\w*|deixa|esquece|ta bom ja"
_CONDITION = (
    r"mas|mais|porem|so (?:que|q|quero|uma?)|se|caso|desde|contanto|condicao|quando|antes|primeiro|menos|exceto"
    r"|sem(?! problema| duvida| erro)|com(?! certeza| prazer| tudo| isso| ess[ae]| a reserva| o pagamento|(?: o)? pix)"
)
_DOUBT = (
    r"talvez|acho|axo|sei|sera|quase|depois|dps|pera\w*|espera\w*|calma|aguard\w*|pens\w+|pode ser que"
    r"|(?:vou|vamos|quero) ver"
)
_ON_THE_SPOT = r"n[ao] (?:hora|chegada|recepcao|entrada|saida|local|balcao|check-? ?(?:in|out))|pessoalmente"
ADDS = r"inclu(?:i|a|ir)|colo(?:ca|car|que)|adicion(?:a|ar|e)|acrescent(?:a|ar|e)|poe|bot(?:a|ar|e)"
_OTHER_TERMS = (
    rf"desconto|cartao|dinheiro|credito|debito|parcel\w*|{_ON_THE_SPOT}|outr[ao]s?|tambem|tbm|mud\w+|troc\w+|alter\w+"
    rf"|{ADDS}"
)
_OPENS_WITH_BUT = re.compile(r"^\W*mas ")  # "tá bom, mas pode mandar"
_OPENS_A_CONDITION = re.compile(
    r"\W*(?:e )?(?:mas|porem|so|se|caso|desde|contanto|antes|primeiro|com|sem|exceto|menos)\b"
)
_SUPPOSES_AND_ASKS = re.compile(r"\W*(?:e )?(?:se|caso)\b(?=.*\b(?:como|qual|quanto|onde|o que)\b|(?: \S+){3,} \?)")
_HOLDS_BACK = re.compile(rf"\b(?:{_REFUSAL}|{_DOUBT}|{_OTHER_TERMS}|se|caso|desde que|pag\w+|acert\w+)\b")
_NOT_A_YES = re.compile(rf"\?|^\W*/|\b(?:{_REFUSAL}|{_CONDITION}|{_DOUBT}|{_OTHER_TERMS})\b")
_WHAT_A_YES_BRINGS = (
    r" (?:(?:d?[oa]|pel[oa]|d?[oa] seu|d?a sua|seu|sua) )?"
    r"(?:pix|codigo|chave|qr ?code|link|confirmacao|voucher|contato|retorno|resposta|instrucoes)"
    r"(?: (?:d[oe] )?(?:pix|pagamento)| da reserva| de (?:voces|vcs)| pa?ra pagar)?"
)
_LOOKS_AHEAD = re.compile(
    r"\b(?:(?:que|q|e|ai) )?(?:eu )?(?:ja )?(?:"
    r"(?P<waits>(?:(?:fico|ficamos|ficarei|estou|estamos|to|tou) (?:so )?)?"
    rf"(?:no aguardo|aguardo|aguardamos|aguardando|esperando|na espera))(?P<what>{_WHAT_A_YES_BRINGS})?"
    r"|(?:(?<=ja )|(?=[a-z ]{4,18} (?:agora|ja|em seguida)\b))"
    r"(?:(?:vou|vamos) (?:pagar|(?:fazer|mandar) o pix)|pago|(?:faco|mando) o pix)"
    r"(?: (?:agora(?: mesmo)?|ja|em seguida))?"
    r"|(?:(?<=que eu )|(?<=q eu ))pago"
    r"|(?:(?:vou pagar|pago|vai ser) )?(?:no|por|pelo|via|com o) pix(?: mesmo)?"
    r")(?: entao)?(?=\s*(?:[.,;!\n]|[^\w?]*$))"
)
_MOST_UNKNOWN_WORDS, _LIKELY, _SURE = 2, 0.7, 0.95
_OF_EXCESS = frozenset({"muito", "demais", "tanto", "pouco"})


def assent(words: Statement, chance_of_a_yes: float) -> Assent | None:
    """A "mild" yes, such as "ok", also serves to acknowledge, so it counts only right after a question.

    The values in the clause are left out: whether they change anything is for the skill to say.
    """
    text = words.text
    for entity in (entity for entity in words.entities if entity.end > entity.start):
        mark = _VALUE if entity.entity in VALUE_KINDS else " "
        text = text[: entity.start] + mark.ljust(entity.end - entity.start) + text[entity.end :]
    text = _OPENS_WITH_BUT.sub("", fold(text))
    sounds = re.findall(rf"[a-z]+|\d+|{_VALUE}", _by_sound(text))
    if _NOT_A_YES.search(re.sub(r"([a-z])\1{2,}", r"\1", text)) or _PAYS_AT_ANOTHER_TIME.search(" ".join(sounds)):
        return None
    if len(sounds) > _LONGEST_YES or any(map(str.isdigit, sounds)) or words.wanted("number", "quantity", "superlative"):
        return None
    kinds, unknown = _read(sounds)
    if unknown and not _is_a_yes_all_the_same(words.text, sounds, unknown, chance_of_a_yes):
        return None
    if "firm" in kinds:
        return "firm"
    is_brief = len(sounds) == 1 or sounds == ["por", "favor"]
    return "mild" if "mild" in kinds or chance_of_a_yes >= (_LIKELY if is_brief else _SURE) else None


def without_looking_ahead(text: str) -> str:
    """After a yes to a summary, "fico no aguardo", "já vou pagar" and "no pix" neither put it off nor ask anything.

    The wait must be for what the yes brings, and the payment at once. An "ok" before a bare wait is still no yes.
    """
    if not (ahead := _LOOKS_AHEAD.search(fold(text))):
        return text
    yes = assent(Statement(text[: ahead.start()]), chance_of_a_yes=0.0)
    if yes is None or (yes == "mild" and ahead["waits"] and not ahead["what"]):
        return text
    return text[: ahead.start()].ljust(ahead.end()) + text[ahead.end() :]


def has_reservations(clause: str, is_a_question: bool) -> bool:
    """Whether a clause beside a yes makes it depend on something. A question does if it is a condition or an order."""
    plain = fold(respell(clause))
    if is_a_question:
        only_supposes = _SUPPOSES_AND_ASKS.match(plain)  # "se eu cancelar, como faço?"
        orders = "?" not in plain and re.search(rf"\b(?:{ADDS})\b", plain)
        return bool(orders or (_OPENS_A_CONDITION.match(plain) and not only_supposes))
    return bool(_OPENS_A_CONDITION.match(plain) or _HOLDS_BACK.search(plain)) or has_cue(plain, "haggle", "displeasure")


def _read(words: list[str]) -> tuple[set[str | None], list[str]]:
    """The kinds of phrase found, longest first, and the words that belong to none even once a typo is mended."""
    kinds: set[str | None] = set()
    unknown, at = [], 0
    words = [word if _PHRASE.fullmatch(word) else _by_sound(mended(word)) for word in words]
    while at < len(words):
        ends = range(min(len(words), at + _LONGEST_PHRASE), at, -1)
        found = ((end, phrase) for end in ends if (phrase := _PHRASE.fullmatch(" ".join(words[at:end]))))
        if longest := next(found, None):
            at = longest[0]
            kinds.add(longest[1].lastgroup)
        else:
            unknown.append(words[at])
            at += 1
    return kinds, unknown


def _is_a_yes_all_the_same(text: str, words: list[str], unknown: list[str], chance: float) -> bool:
    """If the classifier is sure. Less will do for one word alone, or beside one that can only mean yes."""
    if (
        len(unknown) > _MOST_UNKNOWN_WORDS
        or not _OF_EXCESS.isdisjoint(unknown)
        or has_cue(text, "haggle", "displeasure")
    ):
        return False
    is_plain = len(words) == 1 or any(re.fullmatch(rf"{_SAYS_YES}|confirm[ao]r?", word) for word in words)
    return chance >= (_LIKELY if is_plain else _SURE)
