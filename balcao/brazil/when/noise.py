"""Strikes out what only looks like a day, a time or a choice."""

from __future__ import annotations

import re

from balcao.brazil.when.sheet import Sheet
from balcao.brazil.when.vocabulary import COUNT, MONTH_NAME, NOT_CLOCK

_AMOUNT = r"\d{1,9}(?:\.\d{3}){0,3}(?:[.,]\d\d?(?![\d/h]))?"
_COUNTED = (
    "pessoas|adult[oa]s|criancas|hospedes|casais|suites|quartos|chales|camas|vagas|carros|filh[oa]s|bebes"
    "|amig[oa]s|opcoes|vezes|parcelas|anos|ingressos|lugares|unidades|estrelas|pets|km|kg|graus|metros|x|pax"
)
_ONE_COUNTED = "pessoa|adult[oa]|crianca|hospede|casal|suite|quarto|chale|cama|vaga|carro|bebe|vez|ano|pet"
_NOT_IN_DATE = r"(?<![\d/:])(?<!\dh)(?<!\bdia )"
_SPAN_OF_TIME = rf"(?:{COUNT}|meia) ?(?:h|horas|min)"

_LOOKALIKES = (
    # Money and percentages
    rf"\b(?:r ?\$|rs) ?{_AMOUNT}|\$ ?{_AMOUNT}",
    rf"(?<![\d/]){_AMOUNT} ?(?:%|(?:reais|real|contos?|pilas?|paus?|centavos|por 100|porcento)\b)",
    r"(?<![\d/:])(?<!as )\d{1,5},(?:00|50|9\d)\b(?! ?h)",
    # Documents, phones and addresses
    r"\b\d{2,3}\.\d{3}[-./\d]*",
    r"(?<![\d/:])(?<!dia )(?:55 ?)?(?:\(\d\d\) ?|\d\d[ -])?(?:9[ .])?\d{4,5}[ -]\d{3,4}\b",
    r"(?<![\d/:])(?<!dia )(?:55 ?)?(?:\(\d\d\) ?|\d\d[ -])?(?:9[ .])?\d{8,}",
    r"\b\d{3} \d{3} \d{3}[ -]\d\d\b",
    r"\b(?:pedido|protocolo|codigo|cupom|cpf|cnpj|cep|rg|ddd|telefone|celular|apto?|nota|ramal)"
    rf"(?: (?:numero|nao|no|e))?[ :.]{{1,3}}\d+\b(?!/| de (?:{MONTH_NAME})){NOT_CLOCK}",
    rf"\b(?:rua|av\.?|avenida|praca|travessa) \d\d?º? de (?:{MONTH_NAME})(?:,? \d{{1,5}}\b{NOT_CLOCK})?",
    r"\b(?:rio de janeiro|(?:em|sou de|somos de) natal|dom pedro|sex shop)\b",
    # Counts
    rf"{_NOT_IN_DATE}(?:\d\d? (?:a|ou) )?\d{{1,3}} (?:{_COUNTED})\b",
    rf"{_NOT_IN_DATE}(?<!as )(?<!opcao )[1-4] (?:{_ONE_COUNTED})\b",
    rf"\b(?:somos|seremos|(?:somos|estamos|vamos|iremos) em|nos) \d\d?\b(?!/){NOT_CLOCK}",
    r"\b(?:entre|sobre|comparar|ver|qual d?|uma d?)(?: as|as) 2(?=$|[,.!?])",
    # Birthdays that are yet to come
    rf"\b(?:faz|fara|fazer|completa\w*) (?:\d\d?(?: anos?| aninhos?)?|aniversario) (?:so )?em (?:{MONTH_NAME})\b",
    # Greetings and idioms
    r"\b(?:bom|otimo) (?:dia|fds|fim de semana|final de semana|domingo|sabado|feriado)\b",
    r"\b(?:boa|otima|b) (?:tarde|noite|madrugada|semana|sexta|pascoa)\b",
    r"\bfeliz (?:natal|ano novo|pascoa)\b|\bhoje em dia\b|\bcafe d[ae] (?:manha|tarde)\b",
    r"\b(?:mais|muito|tao|ta|meio|for|ficou|ate) (?:tarde|cedo)\b(?! possivel| quanto)",
    r"\b(?:um|1) (?:min|2º)\b|\bsegunda (?:via|vez|mao|parcela|pessoa|chance)\b|\b\d+ª vez\b",
    r"\btarde(?= da noite)|(?<!a )\b1 (?=pernoite)",
    # Opening hours, notice and time gone by
    r"\b(?:abert[oa]s?|abrem?|funciona\w*|atend\w+|recepcao|portaria)(?: e| as| por)? 24 ?(?:h|horas)\b",
    rf"\b(?:venc|expir|pag)\w+ (?:em|daqui(?: a)?) {_SPAN_OF_TIME}\b",
    rf"\b(?:faz|ha|atras\w+|esper\w+)(?: a| uns| umas| mais de)? {_SPAN_OF_TIME}\b",
    rf"\b{_SPAN_OF_TIME} (?:atras|antes(?! d[aeo]s? (?:\d|meia|meio|eu\b|a gente)| que\b)"
    r"|de (?:antecedencia|atraso|tolerancia))\b",
    rf"\b(?:{COUNT}) dias? (?:uteis|util|de antecedencia|antes(?! de (?:hoje|amanha)))\b",
)
_PATTERNS = tuple(re.compile(pattern) for pattern in _LOOKALIKES)


def strike_noise(sheet: Sheet) -> None:
    for pattern in _PATTERNS:
        for match in sheet.matches(pattern):
            sheet.strike(*match.span())
