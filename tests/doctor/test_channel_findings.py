"""What would leave the bot silent on Chatwoot or WhatsApp."""

from pathlib import Path

import pytest

from balcao.business import read_business
from balcao.doctor import channels, chatwoot, extras, whatsapp
from balcao.doctor.findings import Check
from balcao.sandbox.whatsapp.account import approved_templates
from balcao.settings import Settings


@pytest.fixture
def found(sandbox, monkeypatch):
    """The channels' own checks alone, which take a fraction of the whole doctor's time."""

    async def run(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        settings, business = Settings.load(), read_business(Path("business.yml"))
        checks = [
            Check("Canais", channels.ways_in(settings, business)),
            Check("Chatwoot", chatwoot.findings(settings, business)),
            Check("WhatsApp", whatsapp.findings(business)),
            Check("Transcrição", extras.transcription()),
        ]
        results = [(check.subject, each) for check in checks for each in await check.run()]
        return [f"{each.level} {subject}: {each.text} {each.fix}" for subject, each in results if each.level != "fine"]

    edit("\nchannels:\n", "\nchannels:\n  template: {name: aviso_pedido}\n")
    return run


def edit(old, new):
    file = Path("business.yml")
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


async def plan(sandbox, path, **state):
    (await sandbox.http.put(f"/_sandbox/{path}", json=state)).raise_for_status()


def are(findings, *starts):
    assert [text[: len(start)] for text, start in zip(findings, starts, strict=True)] == list(starts)


async def test_a_wrong_chatwoot_account(found, sandbox):
    are(await found())
    for is_old in (False, True):
        await plan(sandbox, "chatwoot/conversations/1", old_server=is_old)
        for account in ("2", "9"):
            are(await found(CHATWOOT_ACCOUNT_ID=account), f"problem Chatwoot: o robô não é da conta {account}")
    assert "CHATWOOT_ACCOUNT_ID" in (await found(CHATWOOT_USER_TOKEN=""))[0]
    are(await found(CHATWOOT_ACCOUNT_ID="2"), "problem Chatwoot: o robô não é da conta 2")


async def test_missing_labels_and_teams(found, sandbox):
    await plan(sandbox, "chatwoot/account", labels=["Balcao", "urgente"])
    edit("vendas: 3", "vendas: 30")
    are(await found(), "warning Chatwoot: faltam as etiquetas pediu-atendente,", "problem Chatwoot: não tem o time 30")
    are(await found(CHATWOOT_USER_TOKEN=""), "warning Chatwoot: não consigo conferir as etiquetas sem CHATWOOT_USER")


async def test_a_number_in_bad_standing_or_out_of_reach(found, sandbox):
    for state, start, advice in [
        ({"health": "BLOCKED"}, "problem WhatsApp: a Meta bloqueou o número", "not linked"),
        ({"health": "LIMITED"}, "warning WhatsApp: a Meta limitou o número", "display name"),
        ({"health": "AVAILABLE", "webhook": None}, "problem WhatsApp: não há um endereço", "assine messages"),
        ({"webhook": "https://outro.example/a?s=1"}, "warning WhatsApp: os webhooks vão para outro.example,", ""),
        ({"webhook": "https://b.example/webhooks/whatsapp/webhook", "may_manage": False}, "problem", "_management"),
    ]:
        await plan(sandbox, "whatsapp/account", **state)
        are(findings := await found(), start)
        assert advice in findings[0]


async def test_an_app_that_is_not_subscribed_can_be(found, doctor, sandbox):
    await plan(sandbox, "whatsapp/account", subscribed_apps=["555"])
    are(await found(), "problem WhatsApp: o app não está inscrito")
    assert (await doctor("--whatsapp-subscribe")).code == 0
    are(await found())


@pytest.mark.parametrize("channel", ["Chatwoot", "WhatsApp"])
async def test_a_template_that_would_not_be_delivered(found, sandbox, channel):
    for change, level, why in [
        ({"status": "PENDING"}, "problem", "ainda está em análise"),
        ({"status": "PAUSED"}, "problem", "está pausado"),
        ({"name": "aviso_pedido_2"}, "problem", "não existe"),
        ({"language": "en_US"}, "problem", "existe em en_US"),
        ({"components": [{"type": "BODY", "text": "Oi, {{1}}: {{2}}."}]}, "problem", "não tem só a variável {{1}}"),
        ({"category": "MARKETING"}, "warning", "é de marketing"),
    ]:
        await plan(sandbox, f"{channel.lower()}/account", templates=[approved_templates()[0] | change])
        are(await found(), f"{level} {channel}: o modelo aviso_pedido {why}")


async def test_no_template_where_one_is_needed(found):
    edit("  template: {name: aviso_pedido}\n", "")
    are(await found(), "warning Canais: sem um modelo de mensagem, as respostas da equipe não chegam")
    edit("\nbooking:\n", "\nbooking:\n  reminder_hours: 24\n")
    are(await found(), "warning Canais: sem um modelo de mensagem, os lembretes e as respostas")


async def test_a_transcription_model_that_is_being_withdrawn(found):
    are(await found(TRANSCRIPTION_MODEL="whisper-1"), "warning Transcrição: a OpenAI deve retirar o modelo whisper-1")
