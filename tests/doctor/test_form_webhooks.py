async def test_a_webhook_is_posted_to_only_when_asked_and_a_wrong_secret_shows(doctor, sandbox):
    assert "Webhook de Declaração de hospedagem: o servidor responde" in (await doctor()).text
    assert [call for call in await sandbox.requests("POST") if call["service"] == "forms"] == []
    assert "O cliente leria: “Recebido" in (await doctor("--test-forms")).text
    report = await doctor("--test-forms", FORMS_WEBHOOK_SECRET="outra-senha-comprida")
    assert report.code == 1
    assert "mesma senha de FORMS_WEBHOOK_SECRET" in report.text


async def test_a_missing_secret_is_a_problem(doctor):
    assert any("FORMS_WEBHOOK_SECRET" in line for line in (await doctor(FORMS_WEBHOOK_SECRET="")).lines("✗"))
