from __future__ import annotations

import pytest

from balcao.errors import ConfigurationError
from balcao.sandbox.app import environment
from balcao.services.inter import InterSettings


def load(monkeypatch: pytest.MonkeyPatch, **changes: str) -> InterSettings:
    for name, value in {**environment("http://127.0.0.1:5006"), **changes}.items():
        monkeypatch.setenv(name, value)
    return InterSettings.load()


def test_every_missing_variable_is_named() -> None:
    with pytest.raises(ConfigurationError) as error:
        InterSettings.load()
    named = [line.split(":")[0] for line in str(error.value).splitlines()]
    assert named == ["INTER_BASE_URL", "INTER_CLIENT_ID", "INTER_CLIENT_SECRET", "INTER_PIX_KEY"]


def test_a_blank_optional_variable_is_unset(monkeypatch: pytest.MonkeyPatch) -> None:
    settings = load(monkeypatch, INTER_ACCOUNT="", INTER_CERTIFICATE=" ", INTER_TIMEOUT_SECONDS="")
    assert (settings.account, settings.certificate, settings.timeout_seconds) == (None, None, 4)


@pytest.mark.parametrize("url", ["http://localhost:1/inter", "http://[::1]:1", "http://127.0.0.1:1/"])
def test_plain_http_is_allowed_to_loopback(monkeypatch: pytest.MonkeyPatch, url: str) -> None:
    assert load(monkeypatch, INTER_BASE_URL=url).base_url == url.rstrip("/")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("INTER_BASE_URL", "http://banco.example"),
        ("INTER_BASE_URL", "http://127.0.0.1.banco.example"),
        ("INTER_BASE_URL", "http://localhost@banco.example"),
        ("INTER_BASE_URL", "banco.example"),
        ("INTER_BASE_URL", "https://"),
        ("INTER_BASE_URL", "http://localhost:porta"),
        ("INTER_CLIENT_SECRET", ""),
        ("INTER_PIX_KEY", "x" * 78),
        ("INTER_ACCOUNT", "0123-4"),
        ("INTER_TIMEOUT_SECONDS", "0"),
        ("INTER_TIMEOUT_SECONDS", "rápido"),
    ],
)
def test_a_wrong_value_says_what_to_write(monkeypatch: pytest.MonkeyPatch, name: str, value: str) -> None:
    with pytest.raises(ConfigurationError, match=f"^{name}: .*Escreva"):
        load(monkeypatch, **{name: value})


def test_https_needs_the_certificate_and_its_key(monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(ConfigurationError, match=r"INTER_CERTIFICATE.*\nINTER_PRIVATE_KEY"):
        load(monkeypatch, INTER_BASE_URL="https://banco.example")
