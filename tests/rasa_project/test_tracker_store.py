"""Our tracker store beside Rasa's own, on both databases."""

import pytest
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core import events
from rasa.shared.core.domain import Domain

from balcao.channels.tracker_store import WindowedTrackerStore
from balcao.storage.database import Database
from balcao.storage.trackers import Overtaken, Trackers
from tests.support.demo import ROOT


@pytest.fixture(scope="module")
def domain():
    return Domain.load(ROOT / "domain.yml")


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.system)])
def trackers(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    return Trackers(tmp_path, Database(tmp_path / "balcao.db", url))


@pytest.fixture
def store(domain, trackers):
    return WindowedTrackerStore(domain, trackers=trackers)


async def turn(store, text, *happened, tracker=None):
    tracker = tracker or await store.get_or_create_tracker("ana")
    said = events.UserUttered(text, {"name": "inform"}, message_id=text)
    tracker.update_with_events([said, *happened, events.ActionExecuted("action_listen")], store.domain)
    await store.save(tracker)


def texts(tracker):
    return [event.text for event in tracker.events if isinstance(event, events.UserUttered)]


async def test_the_window_keeps_its_size_and_the_state_while_all_history_is_stored(store):
    await turn(store, "0", events.SlotSet("suite", "Stilo"), events.ActiveLoop("suite_form"))
    await turn(store, "1", events.ActionExecutionRejected("suite_form"), events.ConversationPaused())
    sizes = set()
    for number in range(2, 30):
        await turn(store, str(number), events.SlotSet("failures", number))
        window, whole = await store.retrieve("ana"), await store.retrieve_full_tracker("ana")
        sizes.add(len(window.events))
        assert window.current_slot_values() == whole.current_slot_values()
        assert window.active_loop_name == "suite_form"
        assert window.is_active_loop_rejected
        assert window.is_paused()
    assert sizes == {8, 9}
    assert (texts(window), texts(whole)) == (["29"], [str(number) for number in range(30)])
    assert list(await store.keys()) == ["ana"]


async def test_a_reset_hides_what_came_before_it(store, trackers):
    await turn(store, "antes", events.SlotSet("suite", "Stilo"))
    await turn(store, "reiniciar", events.Restarted(), events.SessionStarted())
    for text in ("um", "dois", "três"):
        await turn(store, text)
    assert (await store.retrieve("ana")).get_slot("suite") is None
    assert [event["text"] for event in trackers.since_reset("ana", ("user",))] == ["um", "dois", "três"]
    assert [event["text"] for event in trackers.since_reset("ana", ("user",), last=2)] == ["dois", "três"]


async def test_of_two_turns_begun_from_the_same_point_only_the_first_is_saved(store):
    await turn(store, "oi")
    late = await store.retrieve("ana")
    await turn(store, "primeiro")
    with pytest.raises(Overtaken):
        await turn(store, "atrasado", tracker=late)
    assert texts(await store.retrieve_full_tracker("ana")) == ["oi", "primeiro"]


async def test_any_text_is_stored_found_and_erased(store, trackers):
    text = "sou Ana_%@Caixa.com \x00 ação"
    await turn(store, text)
    assert trackers.messages_with("ana_%@caixa.com") == [("ana", text)]
    assert trackers.messages_with("ana__@caixa.com") == []
    trackers.erase("ana")
    assert await store.retrieve("ana") is None


async def test_a_file_written_by_rasas_own_store_goes_on_where_it_stopped(domain, tmp_path):
    stock = SQLTrackerStore(domain, db=str(tmp_path / "trackers.db"))
    await turn(stock, "antes", events.SlotSet("suite", "Alexa"), events.Restarted(), events.SessionStarted())
    await turn(stock, "stilo", events.SlotSet("suite", "Stilo"), events.ActiveLoop("suite_form"))
    store = WindowedTrackerStore(domain, trackers=Trackers(tmp_path))
    assert texts(await store.retrieve("ana")) == ["stilo"]
    for text in ("amanhã", "21h"):
        await turn(store, text)
    tracker = await store.retrieve("ana")
    assert (tracker.get_slot("suite"), tracker.active_loop_name) == ("Stilo", "suite_form")
    assert texts(await stock.retrieve_full_tracker("ana")) == ["antes", "stilo", "amanhã", "21h"]
