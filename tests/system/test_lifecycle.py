"""Starting, failing and stopping, as a user sees them."""

import os
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from balcao.ports import is_listening
from balcao.sandbox.app import environment
from tests.support.demo import BALCAO, ROOT, Customer, Demo, eventually, free_ports


@pytest.fixture
def demo(model, tmp_path):
    demo = Demo(tmp_path, free_ports())
    yield demo
    demo.process.kill()
    demo.process.wait()


def children(demo):
    found = psutil.Process(demo.process.pid).children(recursive=True)
    assert len(found) >= 3
    return found


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_terminal_chat_books_and_pays_and_ctrl_c_leaves_nothing(demo):
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    demo.start(stdin=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    demo.process.stdin.write("hidro amanhã 21h pernoite\nsim\n/pagar\n".encode())
    demo.process.stdin.flush()
    eventually(lambda: "reserva confirmada" in demo.output.read_text(), seconds=180)
    servers = children(demo)
    for server in servers:
        addresses = {each.laddr.ip for each in server.net_connections() if each.status == psutil.CONN_LISTEN}
        assert addresses <= {"127.0.0.1"}
    demo.process.send_signal(signal.SIGINT)
    assert demo.process.wait(30) == 0
    assert not any(map(is_running, servers))
    assert "Traceback" not in demo.output.read_text()


def test_handoffs_forms_and_charges_survive_a_kill_and_a_stop_ends_the_turn_under_way(demo):
    demo.start("--no-chat")
    eventually(demo.is_up, seconds=180)
    waiting, booking, paying = Customer(demo), Customer(demo), Customer(demo)
    waiting.is_handed_off("quero falar com atendente", "requested")
    booking.say("quero a alexa sexta 20h")
    txid = paying.book("stilo sexta 20h pernoite")
    servers = children(demo)
    demo.process.kill()
    eventually(lambda: not any(map(is_running, servers)))

    demo.start("--no-chat")
    eventually(demo.is_up, seconds=180)
    assert waiting.send("oi").messages == []
    booking.say("pernoite").is_summary("Alexa", "20:00")
    demo.pay(txid)
    paying.is_told().has("confirmada")

    demo.fault("hang", "cep")
    booking.say("quero me cadastrar", "sim")
    with ThreadPoolExecutor() as pool:
        under_way = pool.submit(booking.say, "meu cep é 80010-000")
        eventually(lambda: demo.calls("GET", "80010000"))
        demo.process.terminate()
        under_way.result().has("80010-000")
    assert demo.process.wait(30) == 0


def test_balcao_run_needs_its_token_and_is_honest_when_the_bank_is_unreachable(demo):
    variables = os.environ | environment(demo.sandbox) | {"BALCAO_REST_TOKEN": "segredo"}
    variables["BALCAO_DESK_PASSWORD"] = "uma senha comprida"
    command = [*BALCAO, "run", "--port", str(demo.port), "--data", demo.data]
    demo.process = subprocess.Popen(command, cwd=ROOT, env=variables)
    eventually(lambda: is_listening("127.0.0.1", demo.port), seconds=180)
    customer = Customer(demo)
    for headers in ({}, {"Authorization": "Bearer errado"}):
        assert demo.http.post(demo.webhook, json={}, headers=headers).status_code == httpx.codes.UNAUTHORIZED
    demo.http.headers["Authorization"] = "Bearer segredo"
    customer.say("stilo amanhã 20h pernoite").is_summary()
    customer.is_handed_off("sim", "api_failure", "Stilo")
    with httpx.Client(base_url=f"http://127.0.0.1:{demo.port + 3}", follow_redirects=True, trust_env=False) as desk:
        page = desk.get("/").text
        for path, form in (("/entrar", {"password": "uma senha comprida"}), ("/testar", {"text": "tem wifi?"})):
            csrf = re.search(r'name="csrf" value="(\w+)"', page)[1]
            page = desk.post(path, data={"csrf": csrf, **form}, timeout=60).text
    assert "gratuito" in page


def test_with_the_action_server_down_the_customer_is_still_answered(model, demo):
    endpoints = demo.data.with_name("endpoints.yml")
    endpoints.write_text(f"action_endpoint: {{url: 'http://127.0.0.1:{demo.port + 2}/webhook'}}")
    variables = {"BALCAO_REST_OPEN": "true", "BALCAO_DATA": str(demo.data), "RASA_TELEMETRY_ENABLED": "false"}
    command = [BALCAO[0], "-m", "rasa", "run", "-m", model, "--endpoints", endpoints, "-i", "127.0.0.1"]
    demo.process = subprocess.Popen([*command, "-p", str(demo.port)], cwd=ROOT, env=os.environ | variables)
    eventually(lambda: is_listening("127.0.0.1", demo.port), seconds=180)
    customer = Customer(demo)
    customer.is_handed_off("quero a stilo amanhã", "api_failure", "quero a stilo amanhã").has("problema técnico")
    assert customer.send("oi").messages == []


def fails(*arguments, cwd=ROOT, **variables):
    variables = os.environ | {"BALCAO_ENV_FILE": ""} | variables
    result = subprocess.run([*BALCAO, *map(str, arguments)], cwd=cwd, env=variables, capture_output=True, text=True)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", free_ports())) as busy:
        port = busy.getsockname()[1]
        assert f"porta {port}" in fails("demo", "--port", port, "--data", tmp_path)


def test_missing_bank_keys_are_named(tmp_path):
    assert "INTER_BASE_URL" in fails("run", "--data", tmp_path)


def test_another_folder_is_told_apart_from_a_project(tmp_path):
    assert "business.yml" in fails("demo", cwd=tmp_path)
