"""Classes of words that matter however long the message is. They are evidence to weigh, not rules."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix

from balcao.brazil.text import fold

WEIGHT = 0.3

STAFF = (
    r"atendentes?|human[oa]s?|gerente|gerencia|supervisora?|responsavel|operadora?|recepcionista|funcionari[oa]s?"
    r"|vendedora?|consultora?|don[oa]|chefe|superior|ouvidoria|sac|encarregad[oa]|coordenadora?|proprietari[oa]"
)
SOMEONE = rf"{STAFF}|alguem|pessoa|gente|recepcao|equipe|suporte|setor|financeiro|moca|moco|rapaz|atendimento"
REACH = r"fal\w+|convers\w+|cham\w+|pass\w+|transf\w+|encaminh\w+|coloc\w+|bota|poe|conect\w+|direcion\w+"
SAID_OF = r"seus?|suas?|voces? (?:e|sao)|bando de|cambada de|empresa|robo|bot|atendimento"
NAMES = (
    r"idiotas?|imbec\w+|burr[oa]s?|incompeten\w+|inut\w+|otari\w+|babacas?|palhac[oa]s?|vagabund\w+|safad\w+"
    r"|cretin\w+|estupid\w+|retardad\w+|arrombad\w+|desgracad\w+|canalhas?|lixos?|jument\w+|antas?|corn[oa]s?"
    r"|escrot\w+|miserave\w+|malditos?|maldita|porcos|trouxas?|cuzao|cuzoes|imprestave\w+|sem vergonhas?|nojent\w+"
)
SWEARING = r"porra|caralho|merdas?|bostas?|puta|cacete|foda|droga|inferno|desgraca|porcaria|buceta|carai\w*"

CUES = {
    "staff": STAFF,
    "reach_someone": rf"(?:{REACH}|quero|preciso|cade)(?: \S+){{0,4}} (?:{SOMEONE})",
    "declines_someone": rf"(?:nao (?:precis\w+|quero|chama|chame|e necessario)|sem|dispenso)(?: \w+){{0,4}} (?:{SOMEONE}|ninguem)",
    "machine": r"robos?|bots?|chatbot|maquina|ia|inteligencia artificial|automatic[oa]s?|virtual|gravacao",
    "phone_call": r"me lig\w+|ligacao|telefon(?:ar|ema|e para mim)|liga\w* para mim",
    "negation": r"nao|nem|nunca|jamais",
    "negated_action": r"(?:nao|sem|nem)(?: \w+){0,3} (?:cancel|reinici|reset|desist|recomec|apag)\w+",
    "not_paid": r"nao(?: \w+)? (?:paguei|pagar|fiz|transferi)|(?:vou|ja ja) (?:pagar|fazer o pix|pago)",
    "condition": r"se (?:eu|a gente|chover|nao)|caso|em caso",
    "question": r"qual|quais|como|onde|quando|quantos|quantas|que horas|porque",
    "booking": r"reserv(?:ar|a para|e)|agend\w+|vagas?|disponi\w+|livres?|hosped\w+",
    "room": r"master|suites?|quartos?|chales?|apartamentos?|cabanas?|bangalos?|acomodac\w+",
    "price": r"quanto|precos?|valor|valores|custa\w*|tabela|tarifas?",
    "day": r"hoje|amanha|segunda|terca|quarta|quinta|sexta|sabado|domingo|dia \d+|\d+/\d+|feriado|fim de semana",
    "clock": r"\d+ (?:h|horas?)|\d+[:h]\d+|as \d+|meia (?:- )?noite|meio (?:- )?dia|da (?:noite|tarde|manha)",
    "stay": r"pernoit\w+|diarias?|noites|periodo",
    "change": r"troc\w+|mud\w+|alter\w+|remarc\w+|corrig\w+|na verdade|alias|reagend\w+",
    "another": r"outr[oa]s?|mais uma?|segunda reserva|nova reserva",
    "cancel": r"cancel\w+|desist\w+|desmarc\w+",
    "restart": r"reinici\w+|reset\w*|recomec\w+|do zero|do inicio|do comeco",
    "outing": r"passeios?|trilhas?|tours?|guias?|experiencias?|escuna|barco|lancha|excursao|mergulho|museu|voo|roteiros?",
    "goods": r"tenis|camis\w+|mochilas?|chapeus?|bones?|produtos?|estoque|tamanho|catalogo|vendem?|comprar|caiaque",
    "parcel": r"pedidos?|encomendas?|rastre\w+|compra|pacote|correios?|mercadoria",
    "sign_up": r"cadastr\w+|inscrev\w+|inscricao|registr(?:ar|o)",
    "haggle": r"descont\w+|negoci\w+|car[oa]|carissim\w+|salgad\w+|abaix\w+|precinho|pechinch\w+|abatimento",
    "names": NAMES,
    "names_aimed": rf"(?:{SAID_OF})(?: \w+){{0,3}} (?:{NAMES})|(?:bando|cambada|corja) de",
    "swearing": SWEARING,
    "swearing_aimed": rf"(?:de|[dn]?ess[ae]|uma) (?:{SWEARING})|(?:{SWEARING}) (?:de|nenhuma)",
    "curse": r"f[ou]der|f[ou]dam|foda - se|fodase|no cu|filh\w+ d\w+ puta|(?:vai|vao|va) (?:a|para o|pro) (?:merda|inferno)|enfi\w+|se (?:ferr|lasc|dan)\w+|cala a boca",
    "fraud": r"ladr\w+|golp\w+|pilantr\w+|picaret\w+|estelionat\w+|calot\w+|roub\w+|bandid\w+|fraude|vigarist\w+|trambiq\w+|quadrilha",
    "legal": r"procon|processar|processo|advogad[oa]|justica|judicia\w+|tribunal|juiz\w*|pequenas causas|reclame aqui|denunci\w+|policia|delegacia|boletim de ocorrencia|danos morais",
    "rage": r"odio|odeio|raiva|furios[oa]|puto|revoltad[oa]|possess[oa]|palhacada|saco cheio|nojo|putaria|vergonha",
    "displeasure": r"pessim\w+|horrive\w+|ruim|decep\w+|chatead\w+|insatisfeit\w+|absurd\w+|descaso|frustr\w+|triste|lamentavel|demor\w+|suj[oa]s?|nao gostei|desrespeito|cansad\w+|cansei|irritad\w+|inaceitavel|reclam\w+",
    "delight": r"amei|amo|adorei|ador\w+|maravilh\w+|incrive\w+|perfeit\w+|otim\w+|excelente|top|show|sensacional|feliz|lind\w+|parabens|demais|massa|melhor(?:es)?|animad\w+|que bom|bom para|obrigado|valeu|haha",
}
PATTERNS = [re.compile(rf"\b(?:{pattern})\b") for pattern in CUES.values()]


def cue_features(sentences: Sequence[str]) -> csr_matrix:
    found = [[bool(pattern.search(text)) for pattern in PATTERNS] for text in map(fold, sentences)]
    return csr_matrix(np.array(found, dtype=np.float32).reshape(len(sentences), len(PATTERNS)) * WEIGHT)
