"""What people say about the form itself, rather than in answer to it."""

from __future__ import annotations

import re
from dataclasses import replace

from balcao.brazil.text import fold
from balcao.language.message import Entity, Message
from balcao.skills.registration.draft import Field
from balcao.skills.registration.reading.words import LABELS


class Remark:
    def __init__(self, pattern: str) -> None:
        self._pattern = re.compile(pattern)

    def __call__(self, text: str) -> bool:
        return self._pattern.search(fold(text)) is not None


asks_why = Remark(
    r"\b(?:por ?que|pq|pra que|para que|precisa|obrigatorio)\b[^@0-9]{0,40}"
    r"\b(?:cpf|cnpj|dados|e-?mail|endereco|cep)\b[^@0-9]*$"
)
asks_what_is_left = Remark(r"\b(?:que|oq|quais)(?: \w+){0,3} (?:falta\w*|dados)\b|\bfalta (?:algo|alguma|mais|o que)")
asks_the_price = Remark(r"\bquanto (?:\w+ ){0,2}(?:custa|fica|sai|cobra|pagar|e\b)|\b(?:preco|valor|orcamento)\b.*\?")
is_about_the_form = Remark(r"cadastr|\bfalta|\bmais (?:algo|alguma)|\b(?:so isso|serve|deu certo)\b")
calls_it_off = Remark(r"\b(?:atendente|humano|gerente|can[cs]el\w*|desist\w+|reinici\w+|recomec\w+|esquece)\b")
addresses_us = Remark(r"\b(?:voces?|vcs?|qual|quanto|quando|como|onde)\b")
declines = Remark(r"^(?:(?:eu )?(?:nao|n) (?:tenho|sei|uso|possuo)|nenhum|nada|(?:pode )?pular?|prefiro nao \w+)\W*$")
means_this_phone = Remark(
    r"\b(?:es[st]e|o mesmo|mesmo)(?: mesmo| aqui)? (?:numero|whats\w*|zap|telefone|celular)\b"
    r"|\b(?:telefone|celular|numero|whats\w*|zap)(?: \w+){0,2} es[st]e (?:mesmo|msm|aqui)\b"
)
offers_their_data = Remark(r"\b(?:quero|queria|posso|gostaria de) (?:deixar|passar) (?:o |os )?meus? (?:dados|contato)")
is_interested = Remark(r"(?<!nao )\b(?:tenho interesse|interessad[oa]|(?:quero|queria|gostaria de) contratar)\b")
means_someone_else = Remark(
    r"\b(?:(?:novo|outro|mais um) cadastro|outra (?:pessoa|empresa)"
    r"|cadastr\w+ (?:d?[oa] |pr[oa] )?(?:meu|minha) (?!cadastro|dados)\w+)"
)

_OF_THE_SUMMARY = re.compile(
    r"\b(?:(?:os |meus )?dados|cadastr\w+|registrar|salvar|finalizar?|concluir|estao?|tao|tudo|todos)\b"
)
_APPROVES = re.compile(
    r"\b(?:cert[oa]s|corret[oa]s|corretissimo|confere|certinhos?|conferido|conferem|batem|cadastra|cadastre|finaliza)\b"
)
_ADDS_NOTHING = re.compile(r"(?:[\s,.!]|\b(?:sim|ok|isso|ta|td|ai|pode|obrigad[oa])\b)*")


def fields_named(text: str) -> set[Field]:
    return {field for field, label in LABELS.items() if re.search(rf"\b(?:{label})\b", fold(text))}


def at_the_summary(message: Message) -> Message:
    """Here "pode cadastrar" and "os dados estão corretos" are a yes, though they would not be for a booking."""
    text = fold(message.text)
    if _APPROVES.search(text) and _ADDS_NOTHING.fullmatch(_OF_THE_SUMMARY.sub("", _APPROVES.sub("", text))):
        return Message("sim", "affirm")
    named = (match for pattern in (_APPROVES, _OF_THE_SUMMARY) for match in pattern.finditer(text))
    return replace(message, entities=tuple(Entity("field", *match.span()) for match in named))
