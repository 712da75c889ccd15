"""The words that shape a question without being its subject. All are folded; `#` marks a synonym group."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.knowledge.search.terms import stem

ASPECTS = frozenset({"#preco", "#horario", "#prazo", "#endereco", "#segunda", "#incluido"})
SUBJECTS_WHEN_ALONE = frozenset({"#horario", "#endereco", "#pagamento"})
OFFERS = frozenset({"#alugar", "#vender"})
VAGUE_WORDS = """
    quanto quantos quantas quando onde hoje amanha ontem agora dia dias noite manha semana mes hora vez tempo junto
    levar trazer deixar usar uso pegar colocar botar passa passar ficar fica chegar vir vem aceita aceitam permitido
    permitem oferece trabalha atende atendem serve servem receber recebo ganha pedir ver achar acho tirar entrar
    sair sai mandar manda pessoa lugar local espaco estrutura servico jeito forma meio opcao regra politica limite
    minimo maximo antes depois partir novo outro outra certo bom boa grande pequeno maior proprio disponivel mae pai
    marido esposa namorado namorada familia casa cliente dois duas tres alguem mesma sei pouco dizer conta cair
    disponibilizam pousada motel consultorio clinica empresa estabelecimento amigo amiga irmao irma avo vo socio
    previsto previsao necessario obrigatorio realmente gostei querendo pensando chance problema tranquilo normal
    geralmente hospede dispoem dispoe dispor ficam gentileza informar
"""
PLAINLY_ASKED = {
    "#preco": re.compile(r"\b(?:precos?|valor(?:es)?|custam?|taxa|quanto (?:e|fica|sai|esta|cobram?))\b"),
    "#horario": re.compile(r"\b(?:horarios?|que horas)\b"),
    "#prazo": re.compile(r"\b(?:prazos?|demora|quanto (?:tempo|dura)|quantos dias|quando (?:sai|chega|comeca))\b"),
    "#endereco": re.compile(r"\b(?:endereco|onde fica)\b"),
}

VAGUE = frozenset(map(stem, VAGUE_WORDS.split()))
ASKS_ABOUT = re.compile(
    r"\b(?:(?:onde (?:fica|e|tem)|quanto (?:custa|e|esta|fica|sai)|horas? (?:abre|fecha|passa|comeca|e|sai))"
    r"|(?:preco|valor|horario|endereco|senha|prazo|taxa|vaga)s? (?:d[aeo]s?|para)"
    r"|tem|tinha|fazem|vendem?|alugam?|aceitam?|oferecem?|servem|emitem|pagar (?:com|em))"
    r"(?: (?:[oa]s?|uma?|algum\w?))?$"
)
DO_YOU = re.compile(r"(?:voces )?\w{3,}(?<!ag)[ae]m")
SAYS_ABOUT = re.compile(r"(?:abre|fecha|funciona|custa|fica (?:onde|aberto)|(?:e|esta) (?:grat|pag|inclu|abert))")
ASKS = re.compile(
    r"\?|^(?:e )?(?:tem|ha|existe|e|esta|da|aceita|faz|precisa|pode|vende|abre|funciona|cobra|atende|entrega)\b"
    r"|\b(?:qua(?:l|is|nt[oa]s?|ndo)|como|onde|quem|por ?que|o que|que (?:horas?|dias?)|sera|voces \w+m|voce"
    r"|posso|podem?|podemos|da para|tem (?:que|como|algum\w*)|quer(?:o|ia)|gostaria|precis[oa]|consigo|devo"
    r"|saber|duvida|ajuda|explic\w+|manda|valor|preco|possivel)\b"
)
OPENS_WITH_YES_OR_NO = re.compile(r"(?:sim|nao|pode|claro)(?: sim)?[,.!]")
TELLS = re.compile(
    r"\b(?:\w{3,}ei|fiz|fui|tive|vim|fomos|fizemos|tivemos|estava|estavam"
    r"|(?:e|sao|foi|esta|ficou) (?:muito |bem |super )?(?:bo[ma]s?|otim\w+|excelente|ruim|lind\w+|maravilh\w+))\b"
)
_KINDS_OF_QUESTION = {
    "when": r"quando|que (?:horas?|dias?)|prazo|quanto tempo|quantos dias|horario|demora",
    "how much": r"quant[oa]s?(?! tempo| dias)|valor|preco|custa|limite",
    "how": r"como|o que (?:eu )?(?:devo |preciso )?fa[zc]\w*",
    "where": r"onde|local|endereco",
    "who": r"quem",
    "what": r"o que (?:e|sao|significa)|significa|definicao|conceito",
    "why": r"por ?que|motivo",
}


def kinds_of_question(text: str) -> frozenset[str]:
    folded = fold(text)
    return frozenset(kind for kind, words in _KINDS_OF_QUESTION.items() if re.search(rf"\b(?:{words})\b", folded))
