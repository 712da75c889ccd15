"""A short run of `benchmarks.crashes`."""

from benchmarks.crashes import play
from tests.support.demo import free_ports


def test_every_message_is_answered_and_charged_once_across_a_kill(model, tmp_path):
    figures = play(conversations=10, at_once=20, most_kills=1, port=free_ports(), data=tmp_path, longest_life=9)
    assert figures["kills"] == 1
    assert figures["messages answered"] == figures["messages sent"] >= 100
    assert figures["charges at the bank"] == figures["customers with one confirmed booking"] == 20
    assert figures["handoffs"] == 0
