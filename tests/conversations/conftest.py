"""One demo serves all these conversations. Each test starts on a Wednesday of its own, at 15:00."""

import shutil

import pytest

from balcao.sandbox import transcription
from tests.support.demo import ROOT, Customer, Demo, free_ports


@pytest.fixture(scope="session")
def running_demo(model, tmp_path_factory, demo_servers):
    demo = Demo(tmp_path_factory.mktemp("conversations"), free_ports(), demo_servers())
    articles = shutil.copytree(ROOT / "knowledge", demo.data.with_name("knowledge"))  # the desk writes there
    with demo.running(variables=transcription.environment(demo.sandbox) | {"BALCAO_KNOWLEDGE": str(articles)}):
        yield demo


@pytest.fixture
def demo(running_demo):
    running_demo.next_wednesday()
    return running_demo


@pytest.fixture
def customer(demo):
    return Customer(demo)


@pytest.fixture
def other_customer(demo):
    return Customer(demo)


@pytest.fixture
def at_summary(customer):
    customer.say("vê uma alexa pra sexta, 20h30, 4 horas").is_summary("R$ 105,00")
    return customer
