"""What a message says of an order, whatever the classifier made of it. Addresses and numbers confuse it."""

from __future__ import annotations

import re
from datetime import datetime

from actions.core.turn import Turn
from actions.store.intent import guess
from balcao.brazil.text import fold
from balcao.language.spelling import respell
from balcao.skills.store.order_details import Details

ORDER_FORM = "order_form"
_MESSAGES_IN_MIND = 3
_AN_ORDER = re.compile(r"\b(?:pedidos?|encomendas?|rastre\w+|(?:minha|da|a) compra|comprei|(?:meu|o) pacote)\b")
_ITS_PROGRESS = re.compile(r"\b(?:quando (?:\w+ ){0,2}cheg\w+|previsao|(?:onde|como) (?:el[ea] )?esta|cade|codigo)\b")
_A_CHANGE = re.compile(r"\b(?:can[cs]el(?:ar|a|e|em|amento)|desist\w+|estorn\w+|reembols\w+|(?:mud|troc|alter)ar)\b")
_A_GRIEVANCE = re.compile(r"\b(?:atras[ao]\w*|demor\w+|nao (?:chegou|recebi|veio|atualiza)|parad[oa]|extravi\w+)\b")
_GOES_WITHOUT = re.compile(
    r"\b(?:nao (?:sei|lembro|tenho|acho|achei|encontro|recordo|me lembro)|esqueci|perdi|apaguei)\b"
)
_POINTS_TO_AN_OLD_EMAIL = re.compile(
    r"\b(?:mesmo|cadastr\w+|de (?:antes|sempre)|ja (?:tem|passei|mandei|falei|sabem?))\b"
)


_OTHER_PROOF = re.compile(
    r"\b(?:cpf|cnpj|telefone|celular|whatsapp)\b\D{0,12}\d|\boutro (?:telefone|celular|numero|chip|whatsapp)\b"
)


_THE_DATA = re.compile(r"\b(?:e - mail|email|numero)\b")
_WHY_OR_WHERE = re.compile(r"\b(?:por ?que|para que|onde|qual)\b")


def _plain(text: str) -> str:
    return fold(respell(Details.read(text).rest))


def was_just_told(turn: Turn) -> bool:
    told = turn.slots.get("order_told")
    return told is not None and email_is_fresh(turn) and turn.is_recent(told["message_id"], _MESSAGES_IN_MIND)


def email_is_fresh(turn: Turn) -> bool:
    """An address serves for one sitting. After an absence it is asked for again."""
    told = turn.slots.get("order_told")
    return told is not None and turn.now - datetime.fromisoformat(told["at"]) <= turn.business.away


def is_after_an_order(turn: Turn) -> bool:
    if turn.form or not turn.business.skills.store or turn.message.intent == "find_product":
        return False
    details, plain = Details.read(turn.message.text), _plain(turn.message.text)
    if was_just_told(turn) and (details.are_the_whole_message or (turn.is_unsure and _ITS_PROGRESS.search(plain))):
        return True
    if _AN_ORDER.search(plain):
        return details.has_email or (turn.is_unsure and (guess(turn) == "track_order" or details.number is not None))
    return details.has_email and details.number is not None and details.are_the_whole_message


def wants_it_changed(turn: Turn) -> bool:
    """ "Cancela" must not seem to have cancelled a purchase."""
    plain = _plain(turn.message.text)
    names_it = _AN_ORDER.search(plain) or (not turn.form and was_just_told(turn) and turn.message.intent == "cancel")
    return bool(names_it and _A_CHANGE.search(plain))


def is_upset(turn: Turn) -> bool:
    return bool(turn.tracker.latest_message.get("sentiment", {}).get("name") == "upset")


def wants_more_than_the_status(turn: Turn) -> bool:
    plain = _plain(turn.message.text)
    return is_upset(turn) or bool(_A_GRIEVANCE.search(plain) or _A_CHANGE.search(plain))


def goes_without(text: str) -> bool:
    return bool(_GOES_WITHOUT.search(_plain(text)))


def names_the_data(text: str) -> bool:
    return bool(_THE_DATA.search(_plain(text)))


def asks_about_the_data(text: str) -> bool:
    """ "Pra que o e-mail?", "onde vejo o número?". Not "qual o e-mail de vocês?"."""
    plain = _plain(text)
    return (
        names_the_data(text) and bool(_WHY_OR_WHERE.search(plain)) and not re.search(r"\bd[ea] (?:voces|loja)", plain)
    )


def offers_other_proof(text: str) -> bool:
    plain = _plain(text)
    return bool(_OTHER_PROOF.search(plain)) and not re.search(r"\b(?:lig\w+|cham\w+|atendente|pessoa)\b", plain)


def points_to_an_old_email(text: str) -> bool:
    return bool(_POINTS_TO_AN_OLD_EMAIL.search(_plain(text)))
