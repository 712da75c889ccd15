"""The bot inside a process that is not its own, as in these tests."""

import os
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a process kept to a core")
def test_the_host_keeps_every_core(demo):
    """Or all the tests' workers would share the first."""
    assert os.sched_getaffinity(0) == os.sched_getaffinity(os.getppid())
