"""An accepted request's way to its team and its webhook."""

import asyncio
import hmac
import json
import uuid
from datetime import timedelta

import pytest
import yaml
from aiohttp import web

from balcao.clock import FixedClock
from balcao.errors import BalcaoError
from balcao.settings import Settings
from balcao.skills.forms.draft import Answer, Filled
from balcao.skills.forms.sending import HOLD, MOST_ATTEMPTS
from balcao.skills.forms.skill import Forms
from balcao.skills.forms.tables import ATTEMPTS_BEFORE_THE_TEAM, Request
from balcao.wiring import App
from tests.support.demo import WEDNESDAY
from tests.support.sandbox import serving

ANA, EMAIL, SECRET = "5521977770001", "ana@caixademo.com.br", "uma-senha-bem-comprida"
FORM = {"title": "Laudo", "examples": ["meu laudo saiu"], "fields": {"email": {"label": "E-mail", "kind": "email"}}}


class Office:
    """A business with one form, and a webhook that answers as it is told."""

    def __init__(self, folder):
        self.folder, self.calls, self.answer, self.is_awake = folder, [], (200, {"message": "Pronto."}), asyncio.Event()
        self.was_called = asyncio.Event()
        self.is_awake.set()

    async def receive(self, request):
        self.calls.append((request.path, request.headers, await request.read()))
        self.was_called.set()
        await self.is_awake.wait()
        status, body = self.answer
        return web.json_response(body, status=status, headers={"Location": "/elsewhere"})

    def configure(self, **destinations):
        business = {"business": {"name": "Sol", "assistant": "Bia"}, "skills": {"knowledge": True}}
        business |= {"forms": {"laudo": FORM | destinations}} if destinations else {}
        (self.folder / "new.yml").write_text(yaml.safe_dump(business | {"privacy": {"retention_days": 30}}))
        (self.folder / "new.yml").replace(self.folder / "business.yml")

    def store(self, email=EMAIL):
        answer = Answer(key="email", kind="email", label="E-mail", value=email, shown=email)
        filled = Filled(id=uuid.uuid4().hex, form="laudo", title="Laudo", answers=[answer])
        return self.sender.store(filled, ANA, ANA, None, ["meu laudo saiu?"])

    async def accept(self, **given):
        return await self.sender.send(self.store(**given).id, is_in_its_turn=True)

    async def work(self, times=1):
        for _ in range(times):
            self.app.clock.advance(timedelta(hours=1))
            await self.sender.send_those_due()

    def told(self):
        return [message.text for message in self.app.outbox.take(ANA)]

    def asked(self):
        return [(each.team, each.text) for card in self.app.team_questions.cards() for each in card.questions]


@pytest.fixture
async def office(tmp_path, data, monkeypatch):
    monkeypatch.setenv("FORMS_WEBHOOK_SECRET", SECRET)
    office, server = Office(tmp_path), web.Application()
    server.router.add_route("*", "/{path}", office.receive)
    async with serving(server) as office.url:
        office.configure(webhook=f"{office.url}/hook?token=t0ken")
        office.app = App(Settings(data=data, business=tmp_path / "business.yml"), FixedClock(WEDNESDAY))
        office.sender = office.app.skill(Forms).sender
        yield office


async def test_a_request_is_signed_and_carries_its_key(office):
    request = await office.accept()
    [(_, headers, body)] = office.calls
    assert headers["X-Balcao-Signature"] == "sha256=" + hmac.new(SECRET.encode(), body, "sha256").hexdigest()
    assert headers["Idempotency-Key"] == json.loads(body)["id"] == request.id
    assert json.loads(body)["fields"] == {"email": EMAIL}
    assert office.sender.outcome(request).endswith(f"*{request.protocol}*.\nPronto.")
    assert office.asked() == office.told() == []


@pytest.mark.parametrize("status", [408, 409, 429, 500, 503])
async def test_an_outage_is_no_success_and_the_late_message_reaches_the_customer_once(office, status):
    office.answer = (status, {"message": "Traceback"})
    assert "ainda não confirmou" in office.sender.outcome(await office.accept())
    office.answer = (200, {"message": "Baixe em https://lab.example/l/1"})
    await office.work(times=2)
    [late] = office.told()
    assert late.endswith("\nBaixe em https://lab.example/l/1")
    assert len(office.calls) == 2
    assert len({(headers["Idempotency-Key"], body) for _, headers, body in office.calls}) == 1


@pytest.mark.parametrize("status", [301, 307, 401, 404, 422])
async def test_a_refusal_or_a_redirect_goes_to_the_team_and_can_be_tried_again(office, status, caplog):
    office.answer = (status, {"message": "Traceback"})
    request = await office.accept()
    await office.work()
    assert [path for path, _, _ in office.calls] == ["/hook"]
    assert (request.delivery, request.message) == ("failed", None)
    assert EMAIL in office.asked()[0][1]
    assert not any(secret in record.getMessage() for record in caplog.records for secret in (EMAIL, "t0ken"))
    office.answer = (200, {})
    office.configure(webhook=f"{office.url}/mended")
    assert office.sender.try_again(request.id)
    await office.work()
    assert office.calls[-1][0] == "/mended"
    assert "foi recebida" in office.told()[0]
    assert not office.sender.try_again(request.id)


async def test_a_long_outage_reaches_the_team_and_ends_with_word_to_the_customer(office):
    office.answer = (503, {})
    request = await office.accept()
    await office.work(times=ATTEMPTS_BEFORE_THE_TEAM - 1)
    assert (len(office.asked()), office.told()) == (2, [])
    with office.app.database.writing() as session:
        session.get(Request, request.id).attempts = MOST_ATTEMPTS - 1
    await office.work(times=2)
    [last] = office.told()
    assert "quem cuida dela é a equipe" in last
    assert len(office.asked()) == 2


async def test_a_crash_before_or_during_the_call_loses_and_doubles_nothing(office):
    office.configure(webhook=f"{office.url}/hook", team="laudos")
    request = office.store()
    office.is_awake.clear()
    office.app.clock.advance(timedelta(seconds=6))
    dying = asyncio.ensure_future(office.sender.send_those_due())
    await office.was_called.wait()
    with pytest.raises(BalcaoError):
        office.app.privacy.erase(ANA)
    dying.cancel()
    office.is_awake.set()
    assert (await office.sender.send(request.id, is_in_its_turn=True)).delivery == "waiting"
    office.app.clock.advance(HOLD)
    await office.sender.send_those_due()
    assert {headers["Idempotency-Key"] for _, headers, _ in office.calls} == {request.id}
    assert (len(office.calls), len(office.told()), [team for team, _ in office.asked()]) == (2, 1, ["laudos"])


async def test_the_same_answers_soon_after_are_the_same_request(office):
    first = await office.accept()
    assert (await office.accept()).id == first.id != (await office.accept(email="bia@caixademo.com.br")).id
    await office.work()
    assert (await office.accept()).id != first.id
    assert len(office.calls) == 3


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"message": " a\x00{b}\x1b\nc "}, "a{b}\nc"),
        ({"message": "palavra " * 500}, "palavra " * 124 + "…"),
        *((body, None) for body in ({"message": 7}, {"message": {"a": 1}}, {"message": " "}, ["message"], "ok")),
    ],
)
async def test_a_message_is_plain_text_within_a_limit(office, body, message):
    office.answer = (200, body)
    request = await office.accept()
    assert (request.delivery, request.message) == ("delivered", message)


async def test_with_no_secret_nothing_is_sent_unsigned(office, monkeypatch):
    monkeypatch.delenv("FORMS_WEBHOOK_SECRET")
    request = await office.accept()
    assert (office.calls, request.is_with_the_team) == ([], True)
    assert "FORMS_WEBHOOK_SECRET" in request.problem


async def test_a_request_outlives_its_form(office):
    office.answer = (503, {})
    await office.accept()
    office.configure()
    await office.work()
    assert len(office.calls) == len(office.told()) == 1
    assert office.asked()[0][0] == "atendimento"


async def test_a_request_is_found_exported_and_erased_and_then_never_sent(office):
    office.answer = (503, {})
    request, privacy = await office.accept(), office.app.privacy
    assert [match.conversation for match in privacy.find(EMAIL)] == [ANA]
    assert privacy.export(ANA)["records"]["form_requests"][0]["fields"][0]["value"] == EMAIL
    privacy.erase(ANA)
    await office.work()
    assert (len(office.calls), privacy.find(EMAIL)) == (1, [])
    assert request.protocol in office.app.handoffs.tasks()[0].note["summary"]


async def test_retention_takes_an_old_request(office):
    request = await office.accept()
    office.app.privacy.run_once()
    office.app.clock.advance(timedelta(days=32))
    office.app.privacy.run_once()
    assert office.app.database.first(Request, id=request.id) is None
