"""Chromium, the size of a phone, signed in to the shared demo's desk."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.demo import eventually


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
