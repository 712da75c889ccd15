"""The words in which customers ask for their data, ask for its erasure, and confirm that."""

from __future__ import annotations

import re
from collections.abc import Mapping

from balcao.brazil.text import fold
from balcao.language.spelling import respell

SHOW, ERASE = "privacy_show", "privacy_erase"
_LONGEST = 2000
_GAP = r"(?: \w+){0,6}? "
_DATA = r"(?:dados?|dadso|informac\w+|infos?|registros?|historicos?|rastros?)"
_NOT_A_PLACE = "(?<!perto )(?<!longe )(?<!antes )(?<!depois )(?<!alem )"
_ABOUT_ME = rf"(?:{_NOT_A_PLACE}(?:sobre|de) mim|(?:a|ao) meu respeito|sobre (?:a )?minha pessoa|sobre eu)"
_THAT_YOU_HAVE = r"(?:o )?que (?:voces? )?(?:tem|guard\w+) (?:de )?"
_MY_DATA = (
    rf"(?:(?:meus?|minhas?|nossos?) {_DATA}|{_DATA}{_GAP}(?:meus?|minhas?)(?! \w*(?:reserv|pedid|compr|cartao|pix))"
    rf"|dados pessoais|informacoes pessoais|{_ABOUT_ME}"
    rf"|(?:nada|tudo|coisas?) (?:que e |{_THAT_YOU_HAVE})?(?:meu|minhas?))"
)
_RECORDS = r"(?:sistemas?|bases?|bancos? de dados|registros|cadastros|arquivos|memoria|servidor\w*)"
_ERASE = (
    r"(?:apag\w+|apg\w*|exclu(?!siv)\w+|esclu\w+|delet\w+|remov\w+|remocao|elimin\w+|anonimiz\w+|destru\w+|descart\w+"
    r"|esquec[ae]\w*|(?:sum\w+|some) com|limp[ae]\w*|(?:re)?tir[ae]\w*(?! (?:\w+ )?duvida)|zer[ae]\w*)"
)
_KEEP = r"(?:guard|armazen|salv|grav|registrad|mant[ei]|colet|retid|anotad|anotou|anotaram)\w*"


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_ERASURE = _any_of(
    rf"{_ERASE}{_GAP}{_MY_DATA}",
    rf"{_ERASE}(?: \w+){{0,7}} {_ABOUT_ME}",
    rf"{_MY_DATA}{_GAP}(?:apagad|excluid|deletad|removid|eliminad|anonimizad)\w+",
    rf"{_MY_DATA} (?:\w+ ){{0,4}}(?:quero|podem?|favor) (?:que )?(?:apag|exclu|delet|remov)\w+",
    rf"(?:me {_ERASE}|{_ERASE} (?:\w+ )?(?:meus?|minhas?)){_GAP}d[aeo]s? (?:\w+ )?{_RECORDS}",
    r"(?:exclusao|eliminacao|remocao|apagamento|apagar|excluir|deletar) (?:d[eo]s? )?dados",
    r"direito (?:ao|de|a) (?:esquecimento|ser esquecid[oa]|exclusao|eliminacao)|quero ser esquecid[oa]",
    rf"(?:nao (?:quero|autorizo|permito|aceito)|par[ae]m? de){_GAP}{_KEEP}{_GAP}{_MY_DATA}",
    rf"nao (?:quero|autorizo|permito){_GAP}{_MY_DATA}{_GAP}(?:{_KEEP}|com voces|ai)",
    rf"nao (?:quero|autorizo|permito){_GAP}(?:fiquem? com|tenham?|usem?) (?:\w+ ){{0,2}}{_MY_DATA}",
    r"nao quero (?:mais )?(?:o )?meu (?:numero|telefone|contato|cpf|nome) (?:com voces|(?:salvo|guardado|gravado))",
    rf"(?:revog|retir)\w+{_GAP}consentimento",
    rf"lgpd{_GAP}{_ERASE}|{_ERASE}{_GAP}lgpd",
)
_ERASURE_OUTSIDE_A_FORM = _any_of(
    r"(?:apag|exclu|delet|remov|elimin)\w+ (?:[oa]s? |todas as )?(?:meus?|minhas?|nossas?)"
    r" (?:cadastro|numero|telefone|contato|cpf|perfil|conversas|mensagens)"
)
_ACCESS = _any_of(
    rf"(?:quais?|que|o que|oq){_GAP}(?:sabe\w*|lembra\w*|tem|consta\w*|possu\w+|{_KEEP})(?: \w+){{0,4}} {_ABOUT_ME}",
    rf"(?:quais?|que) (?:sao )?(?:os |as |tipo de )?(?:{_MY_DATA}|{_DATA} (?:meus|minhas)){_GAP}"
    rf"(?:tem|consta\w*|possu\w+|{_KEEP})",
    rf"(?:quais?|que) {_DATA}{_GAP}(?:tem|possuem|guardam|guardaram) (?:meus|minhas)",
    r"(?:ver|mostr\w+|acess\w+|consultar|copia|export\w+|portabilidade|relatorio|list\w+|baixar)"
    r" (?:\w+ ){0,3}(?:meus dados|minhas informacoes|dados pessoais)",
    rf"(?:ver|mostr\w+|saber|mand\w+|envi\w+) (?:\w+ ){{0,2}}{_DATA} que{_GAP}(?:{_ABOUT_ME}|meus|minhas)",
    r"(?:o que|(?:quais|que) (?:dados|informacoes)) (?:que )?voces? (?:guard|armazen|colet|salv)\w+",
    r"voces? (?:ainda )?(?:guard|armazen|colet|salv)\w+ (?:os |as )?(?:meus dados|minhas informacoes)",
    r"(?:ver|mostr\w+|consultar) (?:o )?meu cadastro|^(?:lgpd|meus dados)$",
    rf"direitos?{_GAP}lgpd",
)
_NAMES_THE_DATA = _any_of(
    r"dados?|informac\w+|infos?|lgpd|privacidade|historico|rastros?|esquecid[oa]|esquecimento|consentimento",
    rf"{_ABOUT_ME}|{_RECORDS}|registro|{_KEEP}",
)
_SOMETHING_ELSE = _any_of(
    r"recomec\w+|reinici\w+|(?:comec\w+|vamos|bora|fazer) (?:tudo )?(?:de novo|do zero|do comeco|outra vez)|errad\w+",
    r"errei|corrig\w+|atualiz\w+|cadastrar|sem querer|sumiram|sumiu|apaguei|apagou|apagaram|perdi",
    rf"{_DATA} (?:d[aeo]|para|pra) (?:\w+ )?(?:reserva|pedido|pix|pagamento|passeio|entrega|compra|acesso|celular)",
    r"dados (?:bancarios|moveis)",
    rf"nao (?:quero |precisa |e para |va |vai )?(?:que )?(?:voces? )?{_ERASE}",
)
_PLAIN_YES = _any_of("sim|s|ss|confirm[oa]r?|confirmado|pode|podem|claro|certeza|isso|autorizo|yes")
_YES = _any_of(_PLAIN_YES.pattern, "quero|apag(?:a|ar|ue|uem)|exclu(?:i|ir|a|am)|delet(?:a|ar|e|em)")
_BESIDE_A_YES = _any_of(
    "tudo|todos|os|as|meus|minhas|dados|informacoes|por|favor|pf|pfv|com|tenho|absoluta|mesmo|eu|que|ok|ta|bom|ja|agora",
    "obrigad[oa]|valeu|ai|logo|e|ser|sem|duvida",
)
_THE_LAW = _any_of("lgpd|lei|direitos?")
_THREAT_OR_INSULT = _any_of(r"procon|process\w+|advogad\w+|justica|denunc\w+|merda|porra|caralho|lixo|bosta|palhacada")
_NO = _any_of(r"nao|n|nem|nunca|cancel\w+|deixa\w*|desist\w+|mant\w+|esquece(?! tudo)")


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(respell(text[:_LONGEST]))))


def asks_for_erasure(text: str, is_in_a_form: bool) -> bool:
    """In a form, "apaga meu telefone" is a correction."""
    words = _words(text)
    asks = _ERASURE.search(words) or (not is_in_a_form and _ERASURE_OUTSIDE_A_FORM.search(words))
    return bool(asks) and not _SOMETHING_ELSE.search(words)


def asks_what_is_kept(text: str) -> bool:
    return bool(_ACCESS.search(_words(text))) and not _SOMETHING_ELSE.search(_words(text))


def may_be_about_the_data(text: str) -> bool:
    return bool(_NAMES_THE_DATA.search(_words(text))) and not _SOMETHING_ELSE.search(_words(text))


def without_unfounded_guesses(text: str, probabilities: Mapping[str, float]) -> Mapping[str, float]:
    """In "apaga o que eu falei" nothing names the data, so these two intents take no probability from the others."""
    others = {intent: share for intent, share in probabilities.items() if intent not in (SHOW, ERASE)}
    total = sum(others.values())
    if not 0 < total < 0.99 or may_be_about_the_data(text):
        return probabilities
    return {intent: share / total for intent, share in others.items()}


def only_cites_the_law(text: str) -> bool:
    """A formal demand sounds like fury."""
    return bool(_THE_LAW.search(_words(text))) and not _THREAT_OR_INSULT.search(_words(text))


def confirms(text: str) -> bool:
    """Nothing but a yes. An "ok", a question, a condition or the request sent twice is not one."""
    words = _words(text)
    is_all_known = not _BESIDE_A_YES.sub("", _YES.sub("", words)).strip()
    sign = _PLAIN_YES if _ERASURE.search(words) else _YES
    return bool(sign.search(words)) and is_all_known and "?" not in text and not refuses(text)


def refuses(text: str) -> bool:
    return bool(_NO.search(_words(text)))
