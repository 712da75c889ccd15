"""The process on the worker's port."""

import asyncio
import os
import socket
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from sanic import Sanic

from balcao.gateway.server import LARGEST_BODY, create_gateway
from balcao.gateway.waking import Waker, listen_for_wakes
from balcao.ports import ACTIONS, LOOPBACK, RASA
from balcao.sandbox.app import environment
from tests.support.channels import QUICK, OnChatwoot, OnWhatsApp
from tests.support.demo import free_ports


def process_on(demo, offset):
    def listens(child):
        ports = (each.laddr.port for each in child.net_connections() if each.status == psutil.CONN_LISTEN)
        return demo.port + offset in ports

    return next(filter(listens, psutil.Process(demo.process.pid).children()))


@contextmanager
def stalled(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@pytest.mark.parametrize("channel", [OnWhatsApp, OnChatwoot])
def test_a_message_is_acknowledged_while_rasa_is_stalled_and_answered_once_afterwards(demo, channel):
    demo.configure(channels=QUICK)
    phone = channel(demo, demo.app())
    with stalled(process_on(demo, RASA)):
        assert phone.send("oi").news().bubbles == []
    assert len(phone.settled().texts) == 1


def test_webhooks_come_before_turns_on_a_full_processor(demo):
    assert process_on(demo, 0).nice() < process_on(demo, RASA).nice() == process_on(demo, ACTIONS).nice()


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) != 2, reason="it is done on two cores")
def test_rasa_and_the_actions_each_keep_to_a_core_and_their_models_use_both(demo):
    def cores_of_its_threads(port):
        return [os.sched_getaffinity(thread.id) for thread in process_on(demo, port).threads()]

    both = os.sched_getaffinity(0)
    rasa, actions, gateway = map(cores_of_its_threads, (RASA, ACTIONS, 0))
    assert (rasa[0], actions[0], gateway[0]) == ({min(both)}, {max(both)}, both)
    assert both in rasa


@pytest.mark.skipif(not Path("/proc/self/autogroup").exists(), reason="only Linux gives a session a priority")
def test_turns_give_way_to_other_sessions_too_and_leave_the_callers_alone(demo):
    def niceness_of_its_session(pid):
        """The file is empty in the session that the machine started with, whose priority cannot be changed."""
        return int(Path(f"/proc/{pid}/autogroup").read_text().partition(" nice ")[2] or 0)

    assert [niceness_of_its_session(process_on(demo, port).pid) for port in (RASA, ACTIONS)] == [10, 10]
    assert niceness_of_its_session(process_on(demo, 0).pid) == niceness_of_its_session("self") < 10


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/", None),
        ("GET", "/health?a=%C3%A9&a=2", None),
        ("GET", "/webhooks/rest/", None),
        ("GET", "/n%C3%A3o/h%2Fa", None),
        ("DELETE", "/health", None),
        ("POST", "/webhooks/rest/webhook", b"{not JSON"),
        ("POST", "/webhooks/rest/outbox/Jo%C3%A3o%20%3F", None),
    ],
)
def test_any_other_request_gets_rasas_own_reply(demo, method, path, body):
    through, direct = (
        demo.http.request(method, f"http://{LOOPBACK}:{demo.port + offset}{path}", content=body) for offset in (0, RASA)
    )
    assert (through.status_code, through.content) == (direct.status_code, direct.content)
    assert through.headers.get_list("content-type") == direct.headers.get_list("content-type")


def test_a_body_past_the_limit_is_refused_before_it_is_sent(demo):
    with socket.create_connection((LOOPBACK, demo.port), timeout=10) as client:
        client.sendall(b"POST /webhooks/rest/webhook HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % (LARGEST_BODY + 1))
        assert client.recv(12) == b"HTTP/1.1 413"


def test_no_webhook_is_taken_for_a_channel_that_credentials_yml_leaves_out(demo, monkeypatch):
    monkeypatch.setattr(Sanic, "_app_registry", {})
    for name, value in environment(demo.sandbox).items():
        monkeypatch.setenv(name, value)
    assert list(create_gateway(demo.app(), demo.port + RASA, ["balcao.channels.chatwoot.Chatwoot"]).blueprints) == [
        "chatwoot"
    ]


def test_a_wake_names_its_conversation_and_one_that_nobody_hears_is_no_error():
    async def heard():
        port, names = free_ports(), asyncio.Queue()
        wake = Waker(port)
        wake("whatsapp/1")
        listening = await listen_for_wakes(port, names.put_nowait)
        wake("chatwoot/1/é")
        name = await asyncio.wait_for(names.get(), 10)
        listening.close()
        wake.close()
        return name

    assert asyncio.run(heard()) == "chatwoot/1/é"
