"""Chromium, the size of a phone, signed in to the shared demo's desk or to one of a test's own."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from balcao.desk.pages.login import COOKIE
from balcao.desk.sessions import Flash
from tests.desk.conftest import PASSWORD, app, clock, compiled_templates
from tests.support.demo import eventually
from tests.support.desk import RunningDesk

__all__ = ["app", "clock", "compiled_templates"]


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session, as Playwright keeps an event loop running that async tests would meet."""
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        stop = pytest.fail if os.environ.get("BALCAO_REQUIRE_BROWSER") else pytest.skip
        stop("the desk's browser tests need Chromium: apt-get install chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, demo):
    """Any test fails if a script breaks, the content policy is violated, or anything is asked of another address."""
    address, problems = f"http://127.0.0.1:{demo.port + 3}", []
    eventually(lambda: f"Painel em {address}, com a senha balcao-demo" in demo.output.read_text())
    with browser.new_context(base_url=address, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("request", lambda request: request.url.startswith(f"{address}/") or problems.append(request.url))
        page.goto("/")
        page.get_by_label("Senha do painel").fill("balcao-demo")
        page.get_by_role("button", name="Entrar").click()
        page.wait_for_url("/testar")
        yield page
    assert problems == []


@pytest.fixture
def office(app, compiled_templates):
    """A desk of the test's own, with no bot behind it."""
    with RunningDesk(app, PASSWORD, compiled_templates) as running:
        yield running


@pytest.fixture
def tabs(browser, office):
    """Opens tabs of one phone, signed in. A request may fail on purpose, but no script may break."""
    problems = []
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "permissions": ["notifications"]}
    with browser.new_context(base_url=office.url, **phone) as context:
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("console", lambda message: "Content Security" in message.text and problems.append(message.text))
        context.add_cookies([{"name": COOKIE, "value": office.desk.sessions.start("", Flash()), "url": office.url}])

        def open_tab(address):
            tab = context.new_page()
            tab.goto(address)
            return tab

        yield open_tab
    assert problems == []
