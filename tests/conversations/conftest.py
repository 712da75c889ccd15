"""One bot in each worker's own process serves all these conversations."""

import pytest

from tests.support.in_process import running_bot


@pytest.fixture(scope="package")
def running_demo(tmp_path_factory, demo_servers):
    with running_bot(tmp_path_factory.mktemp("conversations"), servers=demo_servers()) as demo:
        yield demo
