"""The shared demo, with pacing off and a short quiet time unless a test says otherwise."""

from datetime import timedelta

import pytest

from tests.support.channels import QUICK, OnChatwoot, OnWhatsApp


@pytest.fixture(scope="module")
def app(running_demo):
    return running_demo.app()


@pytest.fixture(autouse=True)
def settings(demo):
    def change(**channels):
        demo.configure(channels=QUICK | channels)

    change()
    return change


@pytest.fixture(autouse=True)
def short_head_start(monkeypatch):
    """The sandbox keeps messages in order, so a reply's second bubble need not wait a whole second."""
    monkeypatch.setattr("balcao.messaging.courier._HEAD_START", timedelta(seconds=0.05))


@pytest.fixture
def whatsapp(demo, app):
    return OnWhatsApp(demo, app)


@pytest.fixture
def chatwoot(demo, app):
    return OnChatwoot(demo, app)


@pytest.fixture(params=["whatsapp", "chatwoot"])
def phone(request):
    return request.getfixturevalue(request.param)
