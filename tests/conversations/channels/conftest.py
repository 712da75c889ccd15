"""The shared demo, with pacing off and a short quiet time unless a test says otherwise."""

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


@pytest.fixture
def whatsapp(demo, app):
    return OnWhatsApp(demo, app)


@pytest.fixture
def chatwoot(demo, app):
    return OnChatwoot(demo, app)


@pytest.fixture(params=["whatsapp", "chatwoot"])
def phone(request):
    return request.getfixturevalue(request.param)
