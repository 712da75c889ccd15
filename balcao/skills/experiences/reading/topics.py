"""Where a message turns into a question, and what about the experience it asks."""

from __future__ import annotations

import re

from balcao.brazil.text import fold

PAYMENT = re.compile(
    r"\b(?:pag(?:ar|o|a|uei|amento)|pix|boleto|parcel\w+|cart(?:ao|oes)(?: removido)?|credito|debito|cvv|cobranca)\b"
)
CARD = re.compile(r"\b(?:cart(?:ao|oes)(?! postal|es postais)|credito|debito|cv[vc]|codigo de seguranca)\b")
CARD_DETAILS = re.compile(r"cartao removido|\bcv[vc]\b|codigo de seguranca")
CHANGES_A_BOOKING = re.compile(r"\b(?:mud|troc|alter|remarc|reagend|adi[ae])")
RECALLS_A_BOOKING = re.compile(
    r"\b(?:(?:quanto|qto|qnt) (?:ficou|deu|foi)|qual (?:e |foi )?o total"
    r"|(?:que|q) (?:horas|dia) (?:e |eh )?(?:mesmo|msm)"
    r"|(?:valor|total|numero|codigo|dia|data|hora|horario|resumo|dados) (?:da (?:minha )?reserva|do meu passeio)"
    r"|(?:esta|ta|ficou|foi) (?:tudo )?(?:confirmad|reservad|agendad|marcad)[oa])\b"
)
CHEAPEST = r"mais (?:barat\w+|economic\w+|em conta)|menor (?:preco|valor)"
DEAREST, SHORTEST, LONGEST = r"mais car[oa]s?", r"mais (?:curt|rapid)\w+", r"mais (?:long|demorad)[oa]s?"
_TOPICS = {
    name: re.compile(rf"\b(?:{words})\b")
    for name, words in {
        "why": r"(?:(?:pra|para|por) ?(?:que|q)|pq)(?= (?:\w+ ){0,3}(?:precis|cpf|dados|documento|e-?mail|isso))",
        "duration": r"(?:quanto|qto|qnt) tempo(?: leva)?|dura\w*|demora|quantas horas|termina|acaba"
        rf"|{SHORTEST}|{LONGEST}",
        "price": r"(?:quanto|qto|qnto?)(?: sai)?|precos?|valor(?:es)?|custa\w*|total|crianca paga|promoc\w+"
        rf"|{CHEAPEST}|{DEAREST}",
        "times": r"horarios?|que horas(?: sai| comeca)?|saidas?|(?:quais|que) (?:os )?dias",
        "guide": r"fotos?|bio|biografia|perfil|quem (?:e|eh|sao|vai)|idiomas?|linguas?|avaliac\w+|notas?|guias?",
        "about": r"como (?:e|eh|funciona)|detalhes?|descricao|inclu\w+|diferenca|onde|saber mais|mais sobre",
    }.items()
}
_CLAUSE = re.compile(r"(?:[^.,;!?\n]|[.,](?=\w))+\?*")
_ASKS = re.compile(
    r"\?|^\W*(?:e |mas )?"
    r"(?:qual|quais|quanto|qto|qnto?|como|onde|quem|que horas|o que(?! fala)|oq|sera que|e se|pq|(?:pra|por) que)\b"
    r"|\b(?:saber|me (?:fala|conta|diz)|fotos?|bio|biografia|perfil|detalhes|precos?|valor(?:es)?|mais sobre)\b"
)
_MAY_BE_A_REQUEST = re.compile(r"\b(?:pode ser|da pra|tem como|posso|consigo|consegue|vagas?)\b")


def question_start(text: str) -> int:
    return next((clause.start() for clause in _CLAUSE.finditer(fold(text)) if _ASKS.search(clause[0])), len(text))


def topic_of(question: str) -> str | None:
    folded = fold(question)
    topic = next((name for name, words in _TOPICS.items() if words.search(folded)), None)
    return None if topic in ("guide", "times") and is_a_request(folded) else topic


def is_a_request(question: str) -> bool:
    """ "Pode ser com a Ana?" chooses her."""
    return bool(_MAY_BE_A_REQUEST.search(fold(question)))


def without_topics(folded: str) -> str:
    for words in (*_TOPICS.values(), PAYMENT):
        folded = words.sub(" ", folded)
    return folded
