import re

import pytest

from balcao.storage.bookings import Reservation, WrongTransition
from tests.support.demo import ROOT, WEDNESDAY


def test_a_step_that_the_status_does_not_have_is_refused():
    reservation = Reservation(id="K7M2P9QX")
    with pytest.raises(WrongTransition):
        reservation.call_off(WEDNESDAY)
    reservation.confirm(WEDNESDAY)
    reservation.call_off(WEDNESDAY)
    with pytest.raises(WrongTransition, match="de called_off a confirmed"):
        reservation.confirm(WEDNESDAY)


def test_nothing_else_assigns_a_reservations_status():
    assignment = re.compile(r"^\s*(?:[\w.]+, )*(?!charge|refund)\w+\.status(?:, [\w.]+)* = ", re.MULTILINE)
    files = [file for folder in ("balcao/skills/suites", "actions/suites") for file in (ROOT / folder).rglob("*.py")]
    assert [file.name for file in files if assignment.search(file.read_text())] == []
