"""What the Compose file, the proxy and the image let in and out."""

import re

import pytest
import yaml

from balcao.cli.main import main
from balcao.project.shipped import DEMO_BUSINESS, DEPLOYMENT, MANAGED
from tests.support.demo import ROOT

COMPOSE = yaml.safe_load((ROOT / "compose.yml").read_bytes())
SERVICES = COMPOSE["services"]
PUBLISHED = re.search(r"@webhook vars_regexp \{http.request.uri\} (\S+)", (ROOT / "Caddyfile").read_text())[1]


def test_only_the_proxy_has_ports_and_it_cannot_reach_the_stores():
    assert {name: each["ports"] for name, each in SERVICES.items() if "ports" in each} == {
        "proxy": ["80:80", "443:443"]
    }
    for store in ("postgres", "redis"):
        assert not {*SERVICES[store]["networks"]} & {*SERVICES["proxy"]["networks"]}
        assert all(COMPOSE["networks"][network]["internal"] for network in SERVICES[store]["networks"])
    assert "env_file" not in SERVICES["proxy"]


def test_no_password_has_a_default():
    uses = re.findall(r"\$\{\w+_PASSWORD(.{2})", (ROOT / "compose.yml").read_text())
    assert uses == [":?"] * 4


@pytest.mark.parametrize(
    "address", ["chatwoot/webhook?secret=x", "whatsapp/webhook", "inter/webhook/pix", "calendar/0f3a.ics"]
)
def test_the_proxy_publishes_the_providers_webhooks(address):
    assert re.search(PUBLISHED, f"/webhooks/{address}")


@pytest.mark.parametrize(
    "address", ["/", "/metrics", "/ready", "/webhooks/rest/webhook", "/webhooks/whatsapp/webhook/../../../metrics"]
)
def test_the_proxy_publishes_nothing_else(address):
    assert not re.search(PUBLISHED, address)


def test_the_image_gets_what_the_package_needs_and_no_more():
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    assert rules[0] == "*"
    package = {"balcao", "rasa_plus", "pyproject.toml", "README.md", "LICENSE"}
    assert {rule[1:] for rule in rules if rule.startswith("!")} == {*MANAGED, *DEMO_BUSINESS, *DEPLOYMENT, *package}


def test_a_new_project_has_the_files_and_an_upgrade_leaves_them_alone(tmp_path, monkeypatch):
    assert main(["init", str(tmp_path)]) == 0
    assert (tmp_path / "compose.yml").read_bytes() == (ROOT / "compose.yml").read_bytes()
    (tmp_path / "Caddyfile").unlink()
    monkeypatch.chdir(tmp_path)
    assert main(["upgrade"]) == 0
    assert not (tmp_path / "Caddyfile").exists()
