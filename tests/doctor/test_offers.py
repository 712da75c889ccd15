import pytest

from balcao.cli import terminal
from balcao.errors import ConfigurationError
from balcao.skills.suites.doctor import callback_url

CALLBACK = "https://bot.pet.example/webhooks/inter/webhook"


async def changes(sandbox):
    calls = [*await sandbox.requests("PUT", "/webhook/"), *await sandbox.requests("POST", "/crm/")]
    return [call["body"].get("webhookUrl") or call["body"]["name"] for call in calls]


async def test_flags_make_the_changes_and_the_next_run_finds_them(doctor, sandbox):
    assert (await doctor("--inter-webhook", "https://bot.pet.example", "--hubspot-properties")).code == 0
    report = await doctor("--hubspot-properties")
    assert await changes(sandbox) == [CALLBACK, "cpf_cnpj", "perfil_do_cadastro", "bot_request_id"]
    assert {f"Inter: avisa dos pagamentos em {CALLBACK}.", "HubSpot: tem as propriedades do cadastro."} <= set(
        report.lines("✓")
    )


@pytest.mark.parametrize(("typed", "made"), [(["sim", "bot.pet.example", "n"], [CALLBACK]), (["", ""], [])])
async def test_a_terminal_changes_only_what_gets_a_yes(doctor, sandbox, monkeypatch, typed, made):
    answers = iter(typed)
    monkeypatch.setattr(terminal, "is_interactive", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _question: next(answers))
    await doctor()
    assert await changes(sandbox) == made


@pytest.mark.parametrize("variable", ["INTER_PIX_KEY", "INTER_CLIENT_SECRET"])
async def test_a_webhook_that_was_not_registered_is_a_problem(doctor, variable):
    report = await doctor("--inter-webhook", CALLBACK, **{variable: "outra"})
    assert report.code == 1
    assert "o webhook não foi cadastrado" in report.text
    assert variable in report.text


@pytest.mark.parametrize("written", ["bot.pet.example", "https://bot.pet.example/", f" {CALLBACK}/"])
def test_an_address_as_people_write_it(written):
    assert callback_url(written) == CALLBACK


@pytest.mark.parametrize("written", ["", "sim", "http://bot.pet.example", "https://a:b@pet.example", "meu site.com"])
def test_an_address_that_the_bank_cannot_use(written):
    with pytest.raises(ConfigurationError):
        callback_url(written)
