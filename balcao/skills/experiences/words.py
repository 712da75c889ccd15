"""Words that name nothing in particular, and what is left of a message without them. All are folded."""

from __future__ import annotations

import re

from balcao.brazil.numbers import CARDINALS, ORDINALS
from balcao.brazil.text import fold

WORD = re.compile(r"[^\W_]+")
OUTING = r"pas+ei+os?|passear|experiencias?|exp|tours?|roteiros?|atividades?|excurs(?:ao|oes)|programas?"
WISH = re.compile(
    r"\b(?:quer\w*|qro|qria|kero|gostaria\w*|reserv\w+|agend\w+|marc(?:a|ar|ando)|prefiro|bora|vamos|vagas?"
    r"|disponi\w+|interess\w+|(?:fazer|visitar|conhecer) (?:o|a|um|uma)|me ve|vou de)\b"
)
CHANGE = re.compile(r"\b(?:mud|tro[cq]|alter|corrig|errad|errei|na verdade|em vez|ao inves|prefiro|melhor|outr[oa])")
THAT_ONE = re.compile(r"\b(?:d?el[ea]|[dn]?ess[ea])\b")


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


LINKS = vocabulary("a o as os e de da do das dos em na no nas nos ao aos com sem para pra pro por pela pelo um uma")
CALENDAR = vocabulary("""
    hoje hj amanha ontem segunda terca quarta quinta sexta sabado domingo feira dia dias semana mes manha tarde noite
    cedo hora horas h hs meia meio feriado fds fim natal carnaval janeiro fevereiro marco abril maio junho julho
    agosto setembro outubro novembro dezembro
""")
EVERYDAY = LINKS | vocabulary("""
    oi ola opa bom boa bem tudo td obrigado obrigada obg vlw valeu favor pf pfv pfvr gentileza moca moco gente amigo
    amiga eu me mim meu minha meus minhas nosso nossa voce voces vc vcs ele ela eles elas dele dela deles delas seu
    sua seus suas te lhe esse essa esses essas este esta isso isto desse dessa nesse nessa deste desta aquele aquela
    uns umas pras pros num numa que q qual quais quem como onde quando quanto quantos quantas qto qnt qnto oq ou mas
    mais so apenas tambem tbm tb ja ainda agora entao ai aqui la ali ne ta tah to ok okay sim nao n blz beleza certo
    claro isso eh sao ser seria sera era foi for estou estamos somos sou tem ter tenho temos teria ha vai vou vamos
    vao ir indo pode podem posso poderia podemos consigo consegue da dar quero queria queremos quer qro qria kero
    gostaria gostariamos preciso precisa precisamos prefiro escolho fico fica ficar bora fazer faz fazem faze ver ve
    saber conhecer visitar andar mostra mostrar manda mandar envia passa fala diz dizer conta indica indicam sugere
    recomenda oferecem trabalham reservar reserva reserve reservas agendar agenda marcar marca contratar comprar
    fechar coloca bota poe mudar muda trocar troca alterar altera verdade melhor mesmo mesma msm outro outra outros
    outras novo nova algum alguma alguns algumas algo todos todas cada opcao opcoes lista tipo tipos sobre
    informacao informacoes info disponivel disponiveis disponibilidade vaga vagas possivel interesse interessado
    interessada ingresso ingressos id numero codigo guia guias guiado guiada turistico turisticos turismo cidade
    regiao perto legal legais bacana familia pessoa pessoas adulto adultos crianca criancas casal email mail data
    horario horarios por porfavor depois antes proximo proxima vem muito pouco ate hum hmm ah ahh kk kkk rs nome
    completo chamo dados cpf rg documento passaporte nasc nascimento nasci nascido nascida sexo genero disso alguem
    vende vendem vez inves
""")


def is_telling(word: str) -> bool:
    """Whether a word could be part of what a customer is looking for."""
    is_plain = word in EVERYDAY or word in CALENDAR or word in CARDINALS or word in ORDINALS
    return len(word) > 1 and word.isalpha() and not is_plain and not re.fullmatch(OUTING, word)


def telling_words(text: str) -> list[str]:
    return [word for word in WORD.findall(fold(text)) if is_telling(word)]


def blank(text: str, start: int, end: int) -> str:
    """Hides a span and keeps the offsets. The mark stops what is on either side from being read as one."""
    return text[:start] + ";".ljust(end - start)[: end - start] + text[end:]
