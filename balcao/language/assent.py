"""Whether a message is a clear, unconditional yes. Money moves on this, so the classifier alone is not enough."""

from __future__ import annotations

import re
from typing import Literal

from balcao.brazil.text import fold
from balcao.language.message import Message

Assent = Literal["firm", "mild"]


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(_words(words))


def _words(text: str) -> list[str]:
    """Spelled by sound, so that "siiim" and "fexado" are known words."""
    return re.findall(r"[a-z]+|\d+", re.sub(r"([a-z])\1+", r"\1", fold(text)).replace("ch", "x"))


_FIRM = _vocabulary("""
    sim s si sin simm yes confirmo confirma confirmar confirmado confirmada confirme confirmando pode podi pd
    podemos fechado fechou fecha fechar fecho fechadissimo isso exato exatamente correto quero qro aceito autorizo
    concordo reserva reservar reserve manda mande mandar envia envie gera gere gerar bora vamos claro certeza
    positivo combinado perfeito topo aprovado prosseguir prossiga segue seguir partiu marca agenda faz
""")
_MILD = _vocabulary("""
    ok okay oks okey blz beleza ta tah certo certinho show otimo massa top joia aham uhum bom boa demorou suave
    tranquilo maravilha acordo
""")
_FILLER = _vocabulary("""
    o a e eh ai ae mesmo msm ser por favor pf pfv pfvr obrigado obrigada obg vlw valeu tudo td entao ja pix codigo
    chave bala la com de pra para mim me eu essa esse esta assim que q ne opa amiga amigo moca moco querida
    reserva agora pagar pagamento enviar fazer marcar agendar gentileza logo k ha rs sem problema problemas nessa
    frente em ir muito
""")
_REFUSAL = r"nao|naum|n|nn|nem|nunca|jamais|negativo|cancel\w*|desist\w*|errad\w*|deixa|esquece|ta bom ja"
_CONDITION = (
    r"mas|mais|porem|so (?:que|q|quero|uma?)|se|caso|desde|contanto|condicao|quando|antes|primeiro|menos|exceto"
    r"|sem(?! problema| duvida| erro)|com(?! certeza| prazer| tudo| isso| ess[ae]| a reserva| o pagamento|(?: o)? pix)"
)
_DOUBT = (
    r"talvez|acho|axo|sei|sera|quase|depois|dps|pera\w*|espera\w*|calma|aguard\w*|pens\w+|pode ser que"
    r"|(?:vou|vamos|quero) ver"
)
_OTHER_TERMS = (
    r"desconto|cartao|dinheiro|credito|debito|parcel\w*|na (?:hora|chegada|recepcao)|outr[ao]s?|tambem|tbm"
    r"|mud\w+|troc\w+|alter\w+"
)
_NOT_A_YES = re.compile(rf"\?|^\W*/|\b(?:{_REFUSAL}|{_CONDITION}|{_DOUBT}|{_OTHER_TERMS})\b")
_MOST_UNKNOWN_WORDS = 3


def assent(message: Message) -> Assent | None:
    """A "mild" yes, such as "ok", also serves to acknowledge, so it counts only right after a question.

    The values in the message are left out: whether they change anything is for the form to say.
    """
    text = message.text
    for entity in message.entities:
        text = text[: entity.start] + " " * (entity.end - entity.start) + text[entity.end :]
    if _NOT_A_YES.search(re.sub(r"([a-z])\1{2,}", r"\1", fold(text))):
        return None
    words = set(_words(text))
    unknown = words - _FIRM - _MILD - _FILLER
    if unknown and (message.intent != "affirm" or len(unknown) > _MOST_UNKNOWN_WORDS):
        return None
    if any(word.isdigit() for word in unknown) or message.wanted("number", "quantity", "superlative"):
        return None
    if words & _FIRM:
        return "firm"
    return "mild" if words & _MILD or (words and message.intent == "affirm") else None
