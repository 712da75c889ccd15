"""A question for the staff, which leaves the conversation with the bot."""

from datetime import timedelta

import pytest

from balcao.cli.main import main
from balcao.messaging.staff import StaffNotifier
from balcao.services.staff_webhook import StaffSettings
from balcao.skills.handoff.summary import Case
from balcao.skills.privacy.retention import Retention
from balcao.storage.backlog import backlog
from balcao.storage.messaging import StaffNotice
from balcao.storage.team_questions import TeamQuestion
from balcao.try_outs import DRY_RUN


def ask(app, conversation, *questions, turn="1"):
    case = Case("low_confidence", said=["quero a alexa", *questions], collected=["suíte Alexa"])
    return app.team_questions.ask(conversation, questions, case, turn)["handoff"]


def answer(line, text):
    with line.app.database.writing() as session:
        card = line.app.team_questions.card_of(session, line.conversation)
        line.app.team_questions.answer(session, card.questions, text, "answered")


def endings(app):
    return [question.ending for question in app.database.find(TeamQuestion)]


def test_a_replayed_turn_asks_once_and_a_customers_questions_share_a_card(database_url, app):
    note = ask(app, "ana", "tem  sauna?", "tem sauna?", "e \0academia?")
    assert ask(app, "ana", "tem  sauna?", "tem sauna?", "e \0academia?") == note
    assert (note["reason"], note["team"], note["priority"]) == ("low_confidence", "recepção", "medium")
    assert all(part in note["summary"] for part in ("“tem sauna?”", "academia", "quero a alexa", "suíte Alexa"))
    ask(app, "ana", "tem sauna?", turn="2")
    (card,) = app.team_questions.cards()
    assert (len(card.questions), len(card.wordings), len(app.database.find(StaffNotice))) == (3, 2, 2)
    assert backlog(app.database, app.clock.now()).waiting["team_questions"] == 3


async def test_the_webhook_hears_of_it_but_not_of_a_dry_run(app, servers):
    ask(app, "ana", "tem sauna?")
    ask(app, f"{DRY_RUN}1", "tem piscina?")
    await StaffNotifier(app, StaffSettings.load()).run_once()
    (call,) = (await servers.http.get(f"{servers.sandbox}/_sandbox/requests")).json()
    assert (call["body"]["event"], call["body"]["questions"]) == ("question", ["tem sauna?"])


def test_the_command_lists_and_dismisses_them(app, capsys):
    ask(app, "ana", "tem sauna?", "e academia?")
    data = ("--data", str(app.settings.data))
    main(["handoffs", *data])
    assert "Perguntou: “tem sauna?”\nPerguntou: “e academia?”" in capsys.readouterr().out
    assert [main(["handoffs", "--dismiss", "ana", *data]) == 0 for _ in range(2)] == [True, False]
    assert endings(app) == ["dismissed"] * 2


def test_they_are_exported_erased_and_purged(database_url, app):
    for name in ("ana", "rui"):
        ask(app, name, "tem jabuticaba?")
    assert [row["text"] for row in app.privacy.export("ana")["records"]["team_questions"]] == ["tem jabuticaba?"]
    with app.database.reading() as session:
        assert app.privacy.tell.records(session, "ana") == ["As perguntas que passei pra equipe"]
    app.privacy.erase("ana")
    assert [card.conversation for card in app.team_questions.cards()] == ["rui"]
    retention = Retention(app.privacy.eraser)
    retention.take_stock()
    app.clock.advance(timedelta(days=31))
    retention.purge(days=30)
    assert endings(app) == []


async def test_the_bot_carries_on_and_the_answer_quotes_the_question(line):
    await line.say("tem sauna?")
    assert await line.say("às 21h") == ["re: às 21h"]
    answer(line, "Temos! https://outro.example/sauna")
    (told,) = await line.hears()
    assert ("“tem sauna?”" in told, told.endswith("Temos! https://outro.example/sauna")) == (True, True)
    assert (await line.say("sim"), line.card, endings(line.app)) == (["re: sim"], None, ["answered"])


async def test_a_handoff_shows_the_open_questions_and_silences_the_bot(line):
    await line.say("tem sauna?")
    assert await line.say("!anger") == ["re: !anger"]
    assert "ainda sem resposta: “tem sauna?”" in line.card.summary
    assert (await line.say("oi"), line.card.attended_at) == ([], None)
    answer(line, "Temos!")
    assert (len(await line.hears()), await line.say("oi")) == (1, [])


async def test_an_answer_that_cannot_arrive_is_reported_and_silences_nothing(line):
    await line.say("tem sauna?")
    answer(line, "Temos!")
    assert await line.wait(days=1) == []
    assert (len(line.notices("undelivered")), line.card) == (1, None)


async def test_chatwoot_shows_it_open_until_it_is_answered_at_the_desk(chatwoot):
    await chatwoot.say("tem {{sauna}}?")
    state, (note,) = await chatwoot.state(), await chatwoot.notes()
    assert (state["status"], state["labels"]) == ("open", ["balcao", "sem-resposta"])
    assert ("sauna" in note, "Pendente" in note) == (True, True)
    await chatwoot.event("conversation_opened")
    await chatwoot.wait(hours=1)
    assert await chatwoot.say("às 21h") == ["re: às 21h"]
    answer(chatwoot, "Temos!")
    await chatwoot.hears()
    assert ((await chatwoot.state())["status"], "no painel" in (await chatwoot.notes())[1]) == ("pending", True)


@pytest.mark.parametrize("how", ["writes", "is assigned", "is assigned unannounced", "snoozes"])
async def test_a_person_in_chatwoot_stops_the_bot_until_it_is_pending(chatwoot, how):
    await chatwoot.say("tem sauna?")
    chatwoot.receive(chatwoot.phone.message("às 21h"))
    if how == "is assigned unannounced":
        chatwoot.phone.conversation["meta"] = {"assignee": {"id": 9}}
        heard = await chatwoot.say("alô")
    elif how == "writes":
        heard = await chatwoot.agent_writes()
    else:
        heard = await chatwoot.event(**{"status": "snoozed"} if how == "snoozes" else {"assignee_id": 9})
    assert (heard, await chatwoot.say("oi")) == ([], [])
    assert endings(chatwoot.app) == ["in_person" if how == "writes" else None]
    await chatwoot.event(status="pending")
    assert (await chatwoot.say("oi"), chatwoot.app.team_questions.cards()) == (["re: oi"], [])


async def test_the_agent_that_an_old_chatwoot_picks_on_opening_has_not_come(chatwoot):
    await chatwoot.plan(old_server=True)
    await chatwoot.say("tem sauna?")
    chatwoot.phone.conversation["meta"] = {"assignee": {"id": 9}}
    await chatwoot.event("conversation_opened")
    await chatwoot.wait(minutes=1)
    assert await chatwoot.say("às 21h") == ["re: às 21h"]
    await chatwoot.event(assignee_id=10)
    assert await chatwoot.say("oi") == []


async def test_nor_has_the_one_that_a_newer_chatwoot_names(chatwoot):
    await chatwoot.say("tem sauna?")
    await chatwoot.wait(minutes=1)
    await chatwoot.event(assignee_id=(await chatwoot.state())["assignee_id"])
    assert await chatwoot.say("às 21h") == ["re: às 21h"]


async def test_a_message_that_crosses_the_bots_change_of_status_is_answered(chatwoot):
    def crossing(status):
        chatwoot.phone.conversation["status"] = status
        return chatwoot.say("às 21h")

    await chatwoot.say("tem sauna?")
    assert (await crossing("pending"), endings(chatwoot.app)) == (["re: às 21h"], [None])
    assert await chatwoot.say("oi") == ["re: oi"]
    chatwoot.app.team_questions.dismiss(chatwoot.conversation)
    await chatwoot.hears()
    assert (await crossing("open"), chatwoot.card) == (["re: às 21h"], None)
    await chatwoot.event(status="open")
    assert await chatwoot.say("oi") == []


async def test_resolving_in_chatwoot_dismisses_the_card(chatwoot):
    await chatwoot.say("tem sauna?")
    await chatwoot.event("conversation_resolved", status="resolved")
    assert endings(chatwoot.app) == ["dismissed"]


async def test_a_question_does_not_lower_a_waiting_handoffs_priority(chatwoot):
    await chatwoot.say("!anger")
    await chatwoot.wait(days=1)
    await chatwoot.say("tem sauna?")
    chatwoot.app.team_questions.dismiss(chatwoot.conversation)
    await chatwoot.hears()
    state = await chatwoot.state()
    assert (state["status"], state["priority"]) == ("open", "high")
