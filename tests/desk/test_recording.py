"""The log of turns, the calls noted, and the reason made of them."""

import pytest
from sqlalchemy import select

from balcao.desk.transcript import transcript
from balcao.services.calls import Call, noting_calls
from balcao.services.transport import connect, send
from balcao.storage.desk import LoggedTurn


async def test_a_call_is_noted_without_its_ids_or_its_query(world, unused_tcp_port):
    async with (
        connect(f"{world.sandbox.url}/hubspot", 5) as http,
        connect(f"http://127.0.0.1:{unused_tcp_port}", 5) as down,
    ):
        with noting_calls() as calls:
            reply = await send(http, http.build_request("GET", "/v3/contacts/ana%40x.com/01234567890?q=Ana"))
            await send(down, down.build_request("POST", "/orders"))
        await send(http, http.build_request("GET", "/later"))
    first = Call("127.0.0.1/hubspot", "GET", "/v3/contacts/…/…", reply.status)
    assert calls == [first, Call("127.0.0.1", "POST", "/orders", None)]


@pytest.mark.usefixtures("database_url")
def test_a_replayed_turn_is_logged_once_and_a_failure_is_only_logged(app, caplog):
    line = {"turn": "t", "conversation": "ana", "replies": [], "heard_at": app.clock.now()}
    for text in ("primeira", "repetida"):
        app.journal.write(LoggedTurn, **line, text=text, answered_at=app.clock.now())
    app.journal.write(LoggedTurn, **line, text="particular", answered_at=None)
    with app.database.reading() as session:
        assert session.scalars(select(LoggedTurn.text)).all() == ["repetida"]
    assert ("was not written" in caplog.text, "particular" in caplog.text) == (True, False)


def test_a_new_skills_slot_is_shown_with_no_more_than_is_known_of_it(app, world):
    changes = {"pet_name": "Totó", "pet_size": "grande", "pet_notes.step": "2", "order_email": "a@b.c"}
    world.turn("ana", "é o toto, sexta", changes=changes, amounts=["R$ 9,00"])
    with app.database.reading() as session:
        assert transcript(session, "ana").items[-1].reason.values == [
            ("pet_name", "Totó", "customer"),
            ("pet_size", "grande", "unknown"),
            ("e-mail", "a@b.c", "customer"),
            ("valor", "R$ 9,00", "Nuvemshop"),
        ]
