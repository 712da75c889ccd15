"""One `balcao demo`, with all its processes, serves the tests that need no start of their own."""

import shutil

import pytest

from balcao.sandbox import transcription
from tests.support.demo import ROOT, Demo, free_ports


@pytest.fixture(scope="package")
def running_demo(model, tmp_path_factory, demo_servers):
    demo = Demo(tmp_path_factory.mktemp("system"), free_ports(), demo_servers())
    articles = shutil.copytree(ROOT / "knowledge", demo.data.with_name("knowledge"))  # the desk writes there
    with demo.running(variables=transcription.environment(demo.sandbox) | {"BALCAO_KNOWLEDGE": str(articles)}):
        yield demo
