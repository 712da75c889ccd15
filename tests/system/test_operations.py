"""What an operator sees of the running demo."""

import json
from collections import Counter

from prometheus_client.parser import text_string_to_metric_families


def scrape(demo):
    families = text_string_to_metric_families(demo.http.get(f"{demo.bot}/metrics").raise_for_status().text)
    samples = (sample for family in families for sample in family.samples)
    return Counter({(sample.name, *sorted(sample.labels.values())): sample.value for sample in samples})


def logged(demo, process):
    return [json.loads(line) for line in (demo.data / f"logs/{process}.log").read_text().splitlines()]


def test_it_is_alive_and_ready(demo):
    assert demo.http.get(f"{demo.bot}/health").json() == {"status": "ok"}
    assert demo.http.get(f"{demo.bot}/ready").raise_for_status().json() == {"ready": True, "failing": []}


def test_one_scrape_has_all_the_processes_and_the_database(demo, at_summary):
    before = scrape(demo)
    demo.fault("down")
    at_summary.is_handed_off("sim", "api_failure")
    demo.http.get(f"{demo.bot}/webhooks/{at_summary.phone}/webhook")
    after = scrape(demo)
    more = after - before
    assert more["balcao_turn_seconds_count", "rest"] == more["balcao_webhooks_total", "200", "rest"] == 1
    assert more["balcao_webhooks_total", "404", "other"] == 1
    assert more["balcao_actions_total", "action_send_pix", "failed"] == 1
    assert more["balcao_call_seconds_count", "failed", "inter"] >= 1
    assert more["balcao_handoffs_total", "api_failure"] >= 1
    assert after["balcao_waiting", "handoffs"] >= after["balcao_database_up",] == 1
    assert at_summary.phone not in str(after)


def test_a_failed_turn_can_be_followed_across_processes_and_names_nobody(demo, customer):
    customer.say("alexa sexta 20h pernoite, meu nome é Hermengarda")
    demo.fault("down")
    customer.is_handed_off("sim", "api_failure")
    actions_server = f"http://127.0.0.1:{demo.port + 2}/webhook?secret=Hermengarda"
    unknown = {"next_action": "Hermengarda", "version": customer.phone}
    assert demo.http.post(actions_server, json=unknown).is_error
    lines = [line for process in ("gateway", "rasa", "actions", "desk") for line in logged(demo, process)]
    *_, failure = (line for line in lines if line["message"].startswith("action_send_pix failed"))
    assert {line["process"] for line in lines if line.get("turn") == failure["turn"]} == {"rasa", "actions"}
    assert any(line["logger"].startswith("rasa_sdk.") for line in lines)
    for private in ("Hermengarda", customer.phone):
        assert private not in str(lines)
