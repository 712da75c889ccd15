"""What to do about each of Meta's error codes. The HTTP status says little: throttling comes as a 400."""

from __future__ import annotations

from collections.abc import Collection

from pydantic import BaseModel

from balcao.services.messages import NotSent, Remedy

SERVICE = "WhatsApp"
_CODES: list[tuple[Remedy, str, Collection[int]]] = [
    ("retry", "está fora do ar", (2, 131000, 131016, 131057, 133004)),
    ("retry", "recebeu mensagens demais", (4, 80007, 130429)),
    ("retry_once", "deu um erro sem causa", (1,)),
    ("slow_down", "recebeu mensagens demais para este cliente", (131056,)),
    ("template", "a janela de 24 horas está fechada", (131047,)),
    ("simplify", "recusou o formato da mensagem", (100, 131008, 131009, 131051, 131053, 135000)),
    ("give_up", "recusou o modelo de mensagem", range(132000, 132017)),
    ("operator", "recusou o token ou as permissões dele", (0, 3, 10, 190, 131005, *range(200, 300))),
    ("operator", "bloqueou ou limitou a conta", (368, 130497, 131031, 131048, 133010)),
    ("operator", "aponta um problema de cobrança na conta", (131042,)),
]


class MetaError(BaseModel):
    code: int

    def not_sent(self) -> NotSent:
        known = ((remedy, problem) for remedy, problem, codes in _CODES if self.code in codes)
        unknown: tuple[Remedy, str] = ("give_up", "não entrega a este cliente")
        remedy, problem = next(known, unknown)
        return NotSent(SERVICE, f"{problem} (código {self.code})", remedy)
