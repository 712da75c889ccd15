"""Our bodies and the sandbox's against the Central Bank's OpenAPI file, which is not part of this project."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import pytest
import yaml
from jsonschema import Draft4Validator  # type: ignore[import-untyped]

from balcao.clock import FixedClock
from balcao.services.inter import InterClient
from tests.support.bank import COB, WEBHOOK, callback_receiver, sign_in
from tests.support.inter import TXID, create
from tests.support.sandbox import running_sandbox

STANDARD = os.environ.get("BACEN_PIX_OPENAPI", "")
REQUESTS = {
    ("PUT", "cob"): "CobSolicitada",
    ("PATCH", "cob"): "CobRevisada",
    ("PUT", "webhook"): "WebhookSolicitado",
}
REPLIES = {
    ("PUT", "cob"): "CobGerada",
    ("PATCH", "cob"): "CobGerada",
    ("GET", "cob"): "CobCompleta",
    ("GET", "webhook"): "WebhookCompleto",
}
CALLBACK = "requestBodies/WebhookPixBody/content/application~1json/schema"
WHERE_INTER_DEPARTS = {
    ("location", "maxLength"),
    ("loc.location", "maxLength"),
    ("loc", "'txid' is a required property"),
}


@pytest.fixture
def components() -> Any:
    return yaml.safe_load(Path(STANDARD).read_bytes())["components"]


def departures(components: Any, schema: str, body: Any) -> set[tuple[str, str]]:
    validator = Draft4Validator({"$ref": f"#/components/{schema}", "components": components})
    return {
        (
            ".".join(map(str, error.path)),
            error.message if error.validator == "required" else str(error.validator),
        )
        for error in validator.iter_errors(body)
    }


@pytest.mark.skipif(not STANDARD, reason="set BACEN_PIX_OPENAPI to the path of bacen/pix-api's openapi.yaml")
async def test_every_body_follows_the_standard(clock: FixedClock, components: Any) -> None:
    async with callback_receiver() as (url, callbacks), running_sandbox(clock) as sandbox:
        bank, inter = await sign_in(sandbox), InterClient(sandbox.inter_settings(), clock, lambda _: None)
        await bank.put(WEBHOOK, json={"webhookUrl": url})
        await bank.get(WEBHOOK)
        await bank.get(COB)
        await create(inter)
        await inter.remove_charge(TXID)
        await sandbox.pay(TXID, force=True)
        await inter.remove_charge(TXID)
        await inter.aclose()
        calls = await sandbox.requests(path="/pix/v2/")

    in_replies = set()
    for call in calls:
        endpoint = (call["method"], call["path"].split("/")[3])
        if call["body"]:
            assert not departures(components, f"schemas/{REQUESTS[endpoint]}", call["body"])
        if call["response"]:
            schema = "Problema" if call["status"] >= 400 else REPLIES[endpoint]
            in_replies |= departures(components, f"schemas/{schema}", call["response"])
    assert in_replies == WHERE_INTER_DEPARTS
    assert not departures(components, CALLBACK, callbacks[0])
