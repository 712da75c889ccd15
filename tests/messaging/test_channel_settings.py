import pytest

from balcao.errors import ConfigurationError
from balcao.sandbox.app import environment
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.whatsapp.settings import WhatsAppSettings


@pytest.mark.parametrize(
    ("settings", "blank"),
    [
        (ChatwootSettings, ["CHATWOOT_SECRET", "CHATWOOT_URL_SECRET"]),
        (WhatsAppSettings, ["WHATSAPP_APP_SECRET"]),
        (WhatsAppSettings, ["WHATSAPP_VERIFY_TOKEN"]),
    ],
)
def test_a_channel_with_no_secret_refuses_to_start(monkeypatch, settings, blank):
    for name, value in environment("http://127.0.0.1:5006").items():
        monkeypatch.setenv(name, " " if name in blank else value)
    with pytest.raises(ConfigurationError, match=blank[0]):
        settings.load_if_set()


def test_a_channel_that_was_left_alone_is_off(monkeypatch):
    monkeypatch.setenv("CHATWOOT_BASE_URL", "https://chat.example")
    monkeypatch.setenv("WHATSAPP_TOKEN", "")
    assert (ChatwootSettings.load_if_set(), WhatsAppSettings.load_if_set()) == (None, None)
