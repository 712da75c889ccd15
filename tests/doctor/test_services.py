import os
from pathlib import Path

import pytest

from balcao.doctor import findings

SECRETS = {
    "Inter": "INTER_CLIENT_SECRET",
    "HubSpot": "HUBSPOT_TOKEN",
    "eGestor": "EGESTOR_PERSONAL_TOKEN",
    "Nuvemshop": "NUVEMSHOP_TOKEN",
    "iFriend": "IFRIEND_TOKEN",
    "Chatwoot": "CHATWOOT_BOT_TOKEN",
    "WhatsApp": "WHATSAPP_TOKEN",
    "LLM": "LLM_API_KEY",
    "Transcrição": "TRANSCRIPTION_API_KEY",
}
HARMLESS_POSTS = {"/oauth/v2/token", "/oauth/access_token", "/v1/chat/completions", "/v1/audio/transcriptions"}
HARMLESS_POSTS |= {"/2025-03/7001/draft_orders"}  # with no fields, so it is refused


def subjects(lines):
    return [line.split(":")[0] for line in lines]


def switch_on(*skills):
    Path("business.yml").write_text(f"business: {{name: A, assistant: B}}\nskills: {dict.fromkeys(skills, 'true')}")


def edit(old, new):
    file = Path("business.yml")
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


async def test_every_service_is_reached_and_nothing_is_changed(doctor, sandbox):
    report = await doctor()
    assert (report.code, report.lines("✗")) == (0, [])
    assert set(subjects(report.lines("✓"))) >= {*SECRETS, "ViaCEP"}
    assert {
        call["path"] for call in await sandbox.requests() if call["method"] not in ("GET", "HEAD")
    } == HARMLESS_POSTS
    assert [name for name in SECRETS.values() if os.environ[name] in report.text] == []
    assert "Banco de dados: será criado" in (await doctor()).text


async def test_all_wrong_keys_are_told_at_once_and_none_is_printed(doctor):
    report = await doctor(**dict.fromkeys(SECRETS.values(), "segredo-errado"))
    assert (report.code, subjects(report.lines("✗"))) == (1, list(SECRETS))
    assert [name for name in SECRETS.values() if name not in report.text] == []
    assert "segredo-errado" not in report.text


async def test_a_service_that_hangs_or_is_down_does_not_blame_the_keys(doctor, sandbox, monkeypatch):
    monkeypatch.setattr(findings, "SECONDS_FOR_A_CHECK", 3)
    switch_on("store", "experiences")
    await sandbox.fault("hang", "nuvemshop")
    await sandbox.fault("down", "ifriend")
    report = await doctor()
    assert {"Nuvemshop: não respondeu a tempo.", "iFriend: está fora do ar (HTTP 503)."} <= set(report.lines("✗"))
    assert "TOKEN" not in report.text


async def test_a_skill_that_is_off_needs_no_keys_and_gets_no_call(doctor, sandbox):
    switch_on("knowledge")
    report = await doctor(INTER_CLIENT_ID="", HUBSPOT_TOKEN="", NUVEMSHOP_TOKEN="")
    assert report.code == 0
    assert {call["service"] for call in await sandbox.requests()} == {"chatwoot", "whatsapp", "llm", "transcription"}


async def test_a_broken_business_file_does_not_hide_the_other_problems(doctor):
    edit("units: 20", "units: muitas")
    assert subjects((await doctor(NUVEMSHOP_STORE_ID="")).lines("✗")) == ["business.yml", "Nuvemshop"]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (", financeiro: 4", "", "! Chatwoot: os repasses para financeiro ficam sem time."),
        ("\nregistration:\n", "\nregistration:\n  deal_stage: Outra\n", "✗ HubSpot: registration.deal_stage"),
    ],
)
async def test_names_that_a_service_must_know(doctor, old, new, told):
    edit(old, new)
    assert told in (await doctor()).text


async def test_a_wrong_account_and_a_wrong_number(doctor):
    report = await doctor(CHATWOOT_ACCOUNT_ID="9", WHATSAPP_PHONE_NUMBER_ID="9")
    assert subjects(report.lines("✗")) == ["Chatwoot", "WhatsApp"]
    assert "WhatsApp: não achou esse número." in report.lines("✗")


async def test_an_old_chatwoot_is_not_a_wrong_token(doctor, sandbox):
    (await sandbox.http.put("/_sandbox/chatwoot/conversations/1", json={"old_server": True})).raise_for_status()
    assert "Chatwoot: aceitou o token do robô." in (await doctor()).lines("✓")


async def test_hubspot_or_egestor_may_be_left_out_but_not_both(doctor, sandbox):
    report = await doctor(EGESTOR_PERSONAL_TOKEN="")
    assert report.code == 0
    assert "eGestor: desligado, pois EGESTOR_PERSONAL_TOKEN está em branco." in report.lines("✓")
    assert "egestor" not in {call["service"] for call in await sandbox.requests()}
    report = await doctor(HUBSPOT_TOKEN="")
    assert (report.code, subjects(report.lines("✗"))) == (1, ["HubSpot", "eGestor"])


async def test_required_fields_that_fill_no_system_are_a_warning(doctor):
    edit("\nregistration:\n", "\nregistration:\n  required: [name, phone]\n")
    assert "acrescente email a registration.required" in (await doctor()).text
    edit("[name, phone]", "[name, email]")
    assert "registration.required" not in (await doctor()).text


async def test_credentials_that_cannot_refund_are_a_warning(doctor, sandbox):
    await sandbox.fault("no_refund_scope")
    report = await doctor()
    assert (
        "não tem o escopo pix.write: as reservas funcionam" in report.text,
        "Inter" in subjects(report.lines("✗")),
    ) == (True, False)


async def test_a_business_that_is_paid_on_arrival_needs_no_bank(doctor):
    edit("deposit_percent: 100", "deposit_percent: 0")
    assert "Inter" not in (await doctor(INTER_CLIENT_ID="", INTER_CLIENT_SECRET="")).text


@pytest.mark.parametrize("where", [{}, {"method": "POST"}])
async def test_a_store_that_takes_no_drafts_is_told_why_and_what_to_do(doctor, sandbox, where):
    switch_on("store")
    await sandbox.fault("no_draft_scope", "nuvemshop", **where)
    report = await doctor()
    assert report.code == 0
    assert "recebe o link do produto" in " ".join(report.lines("!"))
    assert "write_draft_orders" in report.text
