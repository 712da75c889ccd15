"""What was shown is checked again before anything is sent."""

from rasa_sdk import Tracker

from actions.core.thread import ActionThread
from actions.core.turn import Turn
from actions.registration.sending import SendRegistration


async def accept(office, failures):
    customer = office.irene.copy(update={"document": "11111111111"}).dict()
    slots = {"registration_acceptance": {"id": "a1", "customer": customer}, "failures": failures}
    thread = ActionThread()
    turn = Turn(Tracker("ana", slots, {}, [], False, None, {}, None), office.app, thread)
    await thread.run(lambda: SendRegistration().handle(turn))
    turn.finish_replying()
    return turn


async def test_an_invalid_document_is_asked_for_again_and_never_a_success(office):
    turn = await accept(office, failures=0)
    assert [reply["text"] for reply in turn.replies] == [office.app.say("registration_invalid_document")]
    assert turn.slots["failures"] == 1
    assert await office.sandbox.requests() == []


async def test_as_the_third_failure_it_hands_off(office):
    turn = await accept(office, failures=2)
    assert turn.replies[-1]["json_message"]["handoff"]["reason"] == "invalid_data"
