"""Fire, gas, violence and medical emergencies. A report of one comes before anything else in a message.

A report is enough by itself. A mere mention needs the classifier to lean towards an emergency, and then says
which number to give.
"""

from __future__ import annotations

import re
from typing import Literal

from balcao.brazil.text import fold
from balcao.language.cues import has_cue
from balcao.language.spelling import respell

Danger = Literal["fire", "violence", "health"]

_LEANS_TO_AN_EMERGENCY = 0.25
_LIKELIER_THAN_NOT = 0.5
_LONGEST_READ = 2000
_SOMEONE = (
    r"(?:mim|el[ae]|nel[ae]|alguem|gente|pessoa|mulher|moca|menin[ao]|garot[ao]|crianca|senhora?|homem|cara|rapaz"
    r"|sujeito|hospede|namorad[ao]|espos[ao]|marido|companheir[ao]|amig[ao]|filh[ao]|ex)"
)
_REPORTS: dict[Danger, str] = {
    "fire": r"""
        (?:pegando|pegou|pegaram|botou|botaram|colocou|colocaram|ateou|atearam|tacou|tacaram|tem|saindo|muito)\ fogo
        | ^(?:\W*fogo)+(?=\W*$) | (?<!\be\ )fogo\ (?:n[oa]|aqui|em) | incendi\w+ | em\ chamas | labaredas? | explodiu
        | (?:saindo|soltando|subindo|entrando|vindo|vendo|muita|tem|de|com)\ (?:uma\ )?fumac\w+
        | fumac\w+\ (?:n[oa]|aqui|por|preta|saindo|subindo|entrando|vindo)
        | (?:cheir\w+|fed\w+|odor)\ (?:\w+\ ){0,2}(?:gas|queimad[oa]) | (?:vaz|escap)\w+\ (?:\w+\ )?gas
        | (?:gas|botijao)\ (?:\w+\ ){0,3}(?:vaz|escap)\w+ | curto\W+circuito | (?:soltando|saindo|dando)\ faiscas?
    """,
    "violence": rf"""
        (?:me|nos)\ (?:batendo|bateu(?!\ (?:uma?|a|o|aquel\w)\b)|bateram|enforc\w+|ameac\w+|atac\w+|perseguindo
            |machucando|trancou|agarr\w+|assedi\w+)
        | (?:batendo|bateu|bateram|ameacando|abusando)\ (?:(?:em|n[oa]|numa?|d[eoa]|uma?|[oa]|minha|meu)\ )*{_SOMEONE}
        | agredi\w+ | agressao | espanc\w+ | estupr\w+ | sequestr\w+ | esfaque\w+ | balead[oa] | tiroteio | apanhando
        | (?:ouvi|escutei|ouvindo|deu|deram|dando|levou|levei)\ (?:\w+\ )?(?:tiros?|facadas?|socos?)
        | assalt(?:ad[oa]s?|ando|aram|antes?) | assalto\ (?:n[oa]|aqui|agora|em) | arromba(?:ndo|ram|r)
        | {_SOMEONE}\ (?:\w+\ ){{0,4}}
            (?:armad[oa]|(?:com|puxou|sacou)\ (?:uma?\ )?(?:arma|faca|facao|revolver|pistola))
        | (?:quer|tentando|tentou|ameac\w+)\ (?:de\ )?(?:me\ |nos\ )?(?:matar|bater\ (?:em|n[oa])\ {_SOMEONE})
        | (?:cham(?:a|em?)|lig(?:a|uem?))\ (?:\w+\ ){{1,2}}policia | violencia\ (?:domestica|aqui|n[oa])
        | (?:gritando|pedindo|gritos\ de)\ (?:por\ )?socorro
    """,
    "health": r"""
        nao\ (?:\w+\ )?respira\w* | parou\ de\ respirar | desmai(?:ou|ad[oa]|ando) | desacordad[oa] | convulsionando
        | (?:tendo|teve)\ (?:uma?\ )?(?:convulsao|infarto|avc|ataque|overdose|parada\ cardiaca) | infartando
        | passando\ (?:muito\ )?mal | se\ afog(?:ando|ou) | engasgad[oa] | sangrando\ muito
        | (?:cham\w+|precis\w+|lig\w+)\ (?:\w+\ ){1,2}(?:ambulancia|samu)
    """,
}
_MENTIONS: dict[Danger, str] = {
    "fire": r"fogo | fumac\w+ | gas | queima\w+ | explo\w+ | bombeiros? | faiscas? | desab\w+ | afog\w+",
    "violence": r"""
        policia | armas? | armad[oa] | faca | tiros? | brig\w+ | ameac\w+ | assalt\w+ | roub(?:ando|aram)
        | ladr(?:ao|oes) | invas\w+ | invadi\w+ | violen\w+ | agress\w+ | matar | gritos? | gritando | abus\w+
        | seguindo | tentando\ entrar
    """,
    "health": r"""
        ambulancia | samu | medic[oa] | ferid[oa]s? | machuc\w+ | sangr\w+ | sangue | desmai\w+ | convuls\w+ | infart\w+
        | respir\w+ | passou\ mal | dor\ no\ peito | falta\ de\ ar | choque | picad[oa] | parto | queimaduras?
    """,
}
_HARMLESS = re.compile(
    r"""
    \b(?:(?:extintor\w*|detector\w*|sensor\w*|saidas?|brigada|seguro|maquina|cachoeira|rua|morro|risco)
            \ (?:de|da|do|contra)\ (?:incendios?|fumaca|fogo|gas)
        | alarme\ de\ incendio(?!.{0,20}\b(?:dispar|toc|apit))
        | (?:com|sem|a)\ gas(?!\ (?:vaz|escap)) | fogo\ de\ chao | fumaca\ d[eo]\ (?:cigarro|narguile|charuto)
        | fogo\ n[oa]\ (?:lareira|churrasqueira|fogueira|parquinho) | (?:fazer|acender|usar)\ (?:o\ |um\ )?fogo
        | (?:se|caso)\ (?:\w+\ ){0,3}(?:tiver|houver|acontecer|pegar|sentir|der)\b[^,.!?\n]*
        | em\ caso\ de\b[^,.!?\n]*
        | (?:sem|nao\ (?:tem|ha|tenha))\ (?:\w+\ ){0,3}(?:fumaca|fogo|incendio|gas|queimado)
        | (?:voces?|vcs?)\ (?:\w+\ )?me\ (?:ameac|assalt)\w+ | (?:invadi|hacke)\w+\ (?:\w+\ ){1,2}(?:conta|sistema|site)
        | apanhando\ (?:pra|para|d[oa]\ (?:site|app|aplicativo|sistema|pix|celular))
        | (?:passando\ mal|desmai\w+)\ de\ (?:rir|fome|sono|tanto)
    )\b""",
    re.VERBOSE,
)
_OF_A_SERVICE = re.compile(
    r"\b(?:sistema|site|servidor|app|aplicativo|plataforma|api|painel|integracao|servico|conta|senha|acess\w+|dados|erro"
    r"|vend\w+|clientes?|pedidos?|loja|negocio|empresa|operacao|caixa|pdv|maquininha|pagamentos?|pix|dinheiro|fatur\w+"
    r"|instab\w+|instav\w+|(?:caiu|parou) (?:tudo|aqui))\b"
)
_ONLY_HURRIES = re.compile(r"(?:\W|\b(?:urgen\w+|e|uma|muito|preciso|de|me|ajud\w+|agora|rapido|por|favor|oi)\b)*")


def reported_dangers(text: str) -> list[Danger]:
    return _matching(_REPORTS, text)


def dangers_in(text: str) -> list[Danger]:
    """For a message that is known to be an emergency."""
    found = {*reported_dangers(text), *_matching(_MENTIONS, text)}
    return [danger for danger in _REPORTS if danger in found]


def is_about_a_danger(text: str, chance_of_an_emergency: float) -> bool:
    is_likely = chance_of_an_emergency >= _LEANS_TO_AN_EMERGENCY
    if chance_of_an_emergency >= _LIKELIER_THAN_NOT and may_endanger_someone(text):
        return True
    return bool(dangers_in(text) if is_likely else reported_dangers(text))


def may_endanger_someone(text: str) -> bool:
    """For an emergency of no known kind. An outage does not, and nor does a bare "urgente"."""
    plain = _plain(text)
    return not (has_cue(plain, "outage") or _OF_A_SERVICE.search(plain) or _ONLY_HURRIES.fullmatch(plain))


def _matching(patterns: dict[Danger, str], text: str) -> list[Danger]:
    plain = _plain(text)
    return [danger for danger, pattern in patterns.items() if re.search(rf"\b(?:{pattern})\b", plain, re.VERBOSE)]


def _plain(text: str) -> str:
    parts = re.split(r"([a-z]+)", fold(respell(text[:_LONGEST_READ])))
    return _HARMLESS.sub(" ", "".join(_SPELT.get(_by_sound(part), part) for part in parts))


def _by_sound(word: str) -> str:
    """Folding has taken the cedilla off, so any "c" may be an "s"."""
    return re.sub(r"[csz]+", "s", word)


_OFTEN_MISSPELT = (
    "fumaca gas vazando vazamento incendio faisca ameaca ameacando ameacou ameacada assalto policia agressao"
)
_SPELT = {_by_sound(word): word for word in _OFTEN_MISSPELT.split()}
