"""The forms' webhooks and teams. Nothing is posted unless the owner asks for a test."""

from __future__ import annotations

import uuid
from collections.abc import AsyncIterator, Iterator

from balcao.brazil.text import fold
from balcao.business import Business
from balcao.doctor.findings import Check, CheckContext, Finding, SkillDoctor
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.form_webhook import FormWebhook, FormWebhookSettings
from balcao.skills.forms.config import TEST_FLAG
from balcao.skills.forms.draft import forms_of

_ENOUGH_EXAMPLES = 3


def _checks(context: CheckContext) -> Iterator[Check]:
    for name, form in forms_of(context.business).items() if context.business else ():
        if form.webhook:
            keys = "Confira se quem recebe usa a mesma senha de FORMS_WEBHOOK_SECRET."
            findings = _webhook(name, form.title, form.webhook, TEST_FLAG in context.flags)
            yield Check(f"Webhook de {form.title}", findings, keys, f"forms.{name}.webhook")


async def _webhook(name: str, title: str, url: str, may_post: bool) -> AsyncIterator[Finding]:
    webhook, key = FormWebhook(FormWebhookSettings.load()), uuid.uuid4().hex
    if not may_post:
        await webhook.reach(url)
        yield Finding("fine", "o servidor responde. Para mandar um teste assinado, use `balcao doctor --test-forms`.")
    elif message := await webhook.post(
        url, key, {"event": "test", "id": key, "form": name, "title": title, "fields": {}}
    ):
        yield Finding("fine", f"aceitou o teste. O cliente leria: “{message}”")
    else:
        yield Finding("fine", "aceitou o teste, sem message na resposta.")


def _of_business(business: Business) -> Iterator[Finding]:
    if not forms_of(business):
        yield Finding("warning", "skills.forms está ligado, mas não há formulário.", "Escreva um em forms.")
    numbered = set(map(fold, business.channels.chatwoot_teams))
    for name, form in forms_of(business).items():
        if len(form.examples) < _ENOUGH_EXAMPLES:
            fix = f"Escreva ao menos {_ENOUGH_EXAMPLES}, de jeitos diferentes."
            yield Finding("warning", f"forms.{name}.examples: com poucas frases, o formulário abre menos.", fix)
        if form.team and ChatwootSettings.is_set() and numbered and fold(form.team) not in numbered:
            fix = "Escreva o número dela em channels.chatwoot_teams."
            yield Finding("warning", f"forms.{name}.team: {form.team} não é um time do Chatwoot.", fix)


DOCTOR = SkillDoctor(_checks, _of_business)
