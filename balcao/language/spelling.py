"""WhatsApp spelling brought closer to the dictionary's: abbreviations, stretched letters, slips, laughter."""

from __future__ import annotations

import re
import unicodedata

from rapidfuzz import process
from rapidfuzz.distance import OSA

from balcao.brazil.text import fold

VARIANTS = """
    não: n nn ñ naum nao nam naun    sim: s ss simm sin sii    você: vc voce ce cê oce    vocês: vcs voces ces cês
    que: q ke    quero: qro qero kero qru queru    queria: qria keria qeria    quanto: qto qnto qnt qt
    quando: qdo qnd qndo    qual: ql    quais: qais    porque: pq    também: tb tbm tambem tmb    tudo: td tdo
    para: p pra pa    por favor: pf pfv pfvr pff plz pls porfavor pfr    hoje: hj oje hoji    agora: agr
    amanhã: amanha amn amnh amanhan manhana    depois: dps    mesmo: msm    mensagem: msg    muito: mt mto mtu
    beleza: blz    valeu: vlw vlws    falou: flw    obrigado: obg obgd obgdo brigado brigadu obrigada brigada obgda
    está: ta tah    estou: to tou    estava: tava    estão: tao    comigo: cmg    com: c    nada: nd    ninguém: ngm ninguem
    alguém: algm alguem    fim de semana: fds findi    horas: hs hrs    hora: hr    minutos: min mins    é: eh
    cadê: cade kd    aqui: aq aki    já: ja    aí: ai    só: so    até: ate    olá: ola    oi: oie oii    ok: okay okk okey oki
    de boa: dboa    com certeza: ctz    verdade: vdd    demais: dms    gente: gnt    tamo junto: tmj    bom dia: bdia
    telefone: tel    número: numero nro    pagamento: pgto pagto pgt    quantidade: qtd    falar: fla flr    fazer: fzr
    atendente: atdt    whatsapp: zap wpp whats    filho da puta: fdp fdps    vai se foder: vsf    puta que pariu: pqp
    vai tomar no cu: vtnc vtmnc tnc    caralho: krl crl krlh crlh    porra: prr    sábado: sab sabado    terça: terca
    suíte: suite    suítes: suites    preço: preco    preços: precos    horário: horario    código: codigo    robô: robo
    café: cafe    manhã: manha    almoço: almoco    endereço: endereco    cartão: cartao    diária: diaria    chalé: chale
    recepção: recepcao    disponível: disponivel    opções: opcoes    opção: opcao    período: periodo    péssimo: pessimo
    ótimo: otimo    horrível: horrivel    justiça: justica    serviço: servico    reclamação: reclamacao    então: entao
    criança: crianca    crianças: criancas    experiência: experiencia    começar: comecar    começo: comeco    são: sao
"""
STANDARD = {
    variant: word
    for word, variants in (entry.split(": ") for entry in re.split(r"\s{2,}", VARIANTS.strip()))
    for variant in variants.split()
}
WORTH_CORRECTING = (
    *(
        "atendente",
        "atendimento",
        "humano",
        "gerente",
        "pessoa",
        "reservar",
        "reserva",
        "cancelar",
        "cancela",
    ),
    *("reiniciar", "reinicia", "resetar", "pernoite", "disponibilidade", "obrigado", "desconto", "cadastro"),
    *("estacionamento", "passeio", "pagamento", "paguei", "rastreio", "comprovante"),
)
SHORTEST_CORRECTED = 6
NEAR_MISSES = frozenset(
    {"peguei", "apaguei", "passei", "passeia", "receitar", "reservo", "reserve", "cancelo"}
)

PIECE = re.compile(r"\d+(?:[:/.,h]\d+)*|[^\W\d_]+|\S")
LAUGHTER = re.compile(r"k{2,}|(?:rs){1,}r?|a?(?:h[aeiu]){2,}h?|(?:hua|ks|sk){2,}\w?")
STRETCH = re.compile(r"([^\W\d])\1{2,}|([aiu])\2$")
REPEATED_SIGN = re.compile(r"([^\w\s])(?: \1)+")


def respell(text: str) -> str:
    """Lower-case words and signs, a space apart."""
    pieces = PIECE.findall(unicodedata.normalize("NFC", text).lower())
    return REPEATED_SIGN.sub(r"\1", " ".join(map(_standard, pieces)))


def _standard(piece: str) -> str:
    if LAUGHTER.fullmatch(piece):
        return "haha"
    word = STRETCH.sub(r"\1\2", piece)
    return STANDARD.get(word) or _corrected(word)


def _corrected(word: str) -> str:
    if len(word) < SHORTEST_CORRECTED or word in NEAR_MISSES:
        return word
    nearest = process.extractOne(fold(word), WORTH_CORRECTING, scorer=OSA.distance, score_cutoff=1)
    return word if nearest is None or word.startswith(nearest[0]) else nearest[0]
