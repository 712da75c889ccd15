"""What to do about each of Meta's error codes. The HTTP status says little: throttling comes as a 400."""

from __future__ import annotations

from collections.abc import Collection

from pydantic import BaseModel

from balcao.services.messages import NotSent, Remedy

SERVICE = "WhatsApp"
_NO_SUCH_NUMBER = 33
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
    ("operator", "não acha o número da empresa", (_NO_SUCH_NUMBER,)),
    ("operator", "ainda não aprovou o nome de exibição do número da empresa", (131037,)),
    ("operator", "aponta um problema no registro do número da empresa", (131045, *range(133000, 133017))),
    ("give_up", "só entrega aos números cadastrados, pois o da empresa é de teste", (131030,)),
    ("give_up", "não entrega a este cliente", (130472, 131021, 131026, 131049, 131050, 131062, 2040)),
]


class MetaError(BaseModel):
    code: int
    error_subcode: int | None = None

    @property
    def is_known(self) -> bool:
        return any(self.code in codes for _, _, codes in _CODES)

    def not_sent(self) -> NotSent:
        """A number that is gone, or that the token cannot reach, comes as a bad parameter with a subcode."""
        code = _NO_SUCH_NUMBER if self.error_subcode == _NO_SUCH_NUMBER else self.code
        known = ((remedy, problem) for remedy, problem, codes in _CODES if code in codes)
        unknown: tuple[Remedy, str] = ("give_up", "recusou o envio")
        remedy, problem = next(known, unknown)
        return NotSent(SERVICE, f"{problem} (código {code})", remedy)
