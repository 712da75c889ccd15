"""Mutual TLS over real handshakes, with certificates made here."""

from __future__ import annotations

import ssl
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import trustme

from balcao.clock import FixedClock
from balcao.errors import ConfigurationError, ServiceUnavailable
from balcao.sandbox.app import create_app, environment
from balcao.services.inter import InterSettings
from balcao.services.transport import connect as connect_http
from balcao.services.transport import send
from tests.support.inter import Connect, create
from tests.support.sandbox import serving

BANK, STRANGER = trustme.CA(), trustme.CA()


def files(folder: Path, issuer: trustme.CA = BANK, trusted: trustme.CA = BANK) -> dict[str, Path]:
    paths = {name: folder / f"{name}.pem" for name in ("certificate", "private_key", "ca_certificate")}
    issued = issuer.issue_cert("loja.example")
    issued.cert_chain_pems[0].write_to_path(paths["certificate"])
    issued.private_key_pem.write_to_path(paths["private_key"])
    trusted.cert_pem.write_to_path(paths["ca_certificate"])
    return paths


@pytest.fixture
async def url(clock: FixedClock) -> AsyncIterator[str]:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.verify_mode = ssl.CERT_REQUIRED
    BANK.issue_cert("127.0.0.1").configure_cert(tls)
    BANK.configure_trust(tls)
    async with serving(create_app(clock), tls) as base_url:
        yield base_url


async def test_the_client_certificate_is_accepted(connect: Connect, url: str, tmp_path: Path) -> None:
    assert (await create(connect(url, **files(tmp_path)))).is_active


async def test_no_client_certificate_gets_no_reply(url: str) -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    BANK.configure_trust(tls)
    async with connect_http(url, 4, tls) as http:
        assert (await send(http, http.build_request("GET", "/status/"))).status is None


async def test_another_authoritys_certificate_is_refused(connect: Connect, url: str, tmp_path: Path) -> None:
    with pytest.raises(ServiceUnavailable, match="conexão"):
        await create(connect(url, **files(tmp_path, issuer=STRANGER)))


async def test_an_untrusted_server_is_refused(connect: Connect, url: str, tmp_path: Path) -> None:
    with pytest.raises(ServiceUnavailable, match="certificados"):
        await create(connect(url, **files(tmp_path, trusted=STRANGER)))


@pytest.fixture
def configured(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> dict[str, Path]:
    paths = files(tmp_path)
    variables = {f"INTER_{name.upper()}": str(path) for name, path in paths.items()}
    for name, value in {**environment("https://banco.example"), **variables}.items():
        monkeypatch.setenv(name, value)
    return paths


@pytest.mark.parametrize("name", ["certificate", "private_key", "ca_certificate"])
def test_a_broken_or_missing_file_is_named(configured: dict[str, Path], name: str) -> None:
    configured[name].write_text("not PEM")
    with pytest.raises(ConfigurationError, match=f"^INTER_{name.upper()}"):
        InterSettings.load()
    configured[name].unlink()
    with pytest.raises(ConfigurationError, match=f"^INTER_{name.upper()}: não foi possível ler"):
        InterSettings.load()


def test_the_key_must_be_the_certificates_own(configured: dict[str, Path]) -> None:
    assert InterSettings.load().certificate == configured["certificate"]
    STRANGER.private_key_pem.write_to_path(configured["private_key"])
    with pytest.raises(ConfigurationError, match=r"^INTER_PRIVATE_KEY"):
        InterSettings.load()
