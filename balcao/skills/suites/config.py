"""The suites' switch. Their keys are in `balcao.business`, as the reading of every message uses their names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from balcao.skills.config import DoctorFlag, SkillConfig

if TYPE_CHECKING:
    from balcao.business import Business


def _examples(business: Business) -> list[str]:
    suite = business.suites[0]
    stay = f"às 21h pra {list(suite.prices)[-1]}" if suite.prices else "por 2 noites"
    return [f"tem {suite.name} amanhã {stay}?"]


_NO_WEBHOOK = "Inter: o webhook não foi cadastrado.\n    Ligue skills.suites e corrija antes o que houver no Inter."

CONFIG = SkillConfig(
    switch="true para reservar suítes, ou false",
    summary="reserva suítes e cobra o Pix pelo Banco Inter",
    sells=True,
    in_portuguese="suites",
    env_prefixes=["INTER"],
    demo_examples=_examples,
    init_step="Escreva as suas suítes e os preços em business.yml.",
    doctor_flags=[
        DoctorFlag("inter_webhook", "cadastra no Inter o endereço público deste servidor", "URL", _NO_WEBHOOK)
    ],
)
