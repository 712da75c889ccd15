"""What is never remembered, whatever pattern it matches. In doubt, a statement is dropped."""

from __future__ import annotations

import re

from balcao.brazil.text import fold
from balcao.language import health_words as words
from balcao.language.spelling import respell

_HEALTH = re.compile(
    r"\b(?:saude|medic\w+|hospita\w+|clinic\w+|consultas?|cirurgi\w+|operad[oa]|operei|internad[oa]|tratament\w+"
    r"|\w*terap\w+|fisio|quimio|\w*dialise|diagnost\w+|psic\w+|psiqu\w+|\w+ologista|dentista|vacin\w+|transplant\w+"
    r"|deficien\w+|pcd|cadeirante|cadeira de rodas|muletas?|bengala|andador|protese\w*|marca ?-?passo|cao ?-?guia"
    r"|mobilidade|surd\w+|ceg[oa]s?|cegueira|mud[oa]|auditiv\w+|visao|oculos|lentes?|miop\w+|daltoni\w+|amputad\w+"
    r"|autist\w+|tea|toc|bipolar\w*|borderline|esquizo\w+|depress\w+|deprimid\w+|ansios\w+|panico|burnout|sindrome"
    r"|transtorno\w*|disturbio\w*|dislex\w+|epile\w+|asmatic\w+|obes[oa]|bariatric\w+|anorex\w+|bulimi\w+|aids|hpv|ist"
    r"|soropositiv\w+|parkinson|alzheimer|demencia|down|crohn|chagas|gota|apneia|cpap|arritmia|derrame|varizes|pressao"
    r"|gluten|lactose|acucar|dieta|restric\w+|alcoolatra|alcoolismo|dependente|viciad\w+|fum(?:o|ante)|drogas?"
    r"|gestac\w+|pre ?-?natal|puerper\w+|menopausa|aborto|infertil\w*|ester[ei]l|impoten\w+|disfunc\w+|sequelas?"
    r"|problemas?|dificuldades?|condicao|cronic\w+|sofro|sofri|tomo|tomando|portador\w*|bombinha|oxigenio|sonda|fraldas?"
    r"|posso (?:comer|beber|ingerir)|sanguine\w+|genetic\w+|vitiligo|alopecia|tuberculose|malaria|zika|gonorreia"
    r"|(?!(?:n?oite|pernoite|suite|leite|limite|convite|site|website|aceite|azeite|elite|apetite|evite|visite|lite)\b)"
    r"\w{3,}(?:ite|ose|iase|emia|algia|patia|plegia|plegic[oa]|fobia|tomia|trofia|plasia|rreia)"
    r"|(?!(?:idioma|diploma|aroma)\b)\w{3,}oma)\b"
)
_INTIMATE = re.compile(
    r"\b(?:gay|lesbica|\w*sexua\w+|sexo|trans|travesti|lgbt\w*|amante|evangelic\w+|catolic\w+|espirita|jud(?:eu|ia)"
    r"|muculman\w+|ate(?:u|ia)|crente|umbanda|candomble|religi\w+|igreja|sindica\w+|partido|petista|bolsonarista"
    r"|voto|negr[oa]|pard[oa]|indigena)\b"
)
_SECRET = re.compile(
    r"\b(?:senhas?|password|pin|token|login|chave|codigo|cartao|cvv|cvc|agencia|conta|cpf|cnpj|rg|cnh|passaporte"
    r"|documento|identidade|placa)\b|@|://|www\.|(?:\d\W{0,2}){4}|[^\W\dh]\d|\d[^\W\dh]"
)
_SIGNS = (
    *(words.BODY, words.SYMPTOM, words.CONDITION, words.DRUG, words.MEDICINE, words.EXAM, words.MARKER),
    *(_HEALTH, _INTIMATE),
)


def is_sensitive(text: str) -> bool:
    """Health and the LGPD's other sensitive data, or a card, a document, a contact or a password."""
    spellings = (fold(text), fold(respell(text)))
    return bool(_SECRET.search(spellings[0])) or any(sign.search(each) for sign in _SIGNS for each in spellings)
