"""Every page fits a phone, names its controls, and can be worked by keyboard."""

from playwright.sync_api import expect

from balcao.desk.server import ROUTES
from balcao.skills.handoff.summary import Case
from tests.desk.conftest import World
from tests.support.desk import Writer
from tests.support.pictures import image_file

CONTROLS = ("button", "link", "textbox", "searchbox", "combobox", "checkbox", "radio", "spinbutton", "image")
CONTROLS += ("DisclosureTriangle", "DisclosureTriangleGrouped", "Date", "DateTime", "InputTime")
MARKING_THE_FOCUSED = """(part) => {
    part.focus();
    document.querySelectorAll("details:not([name])").forEach((details) => (details.open = true));
    window.missed = new Set(
        [...part.querySelectorAll("a, button, input, select, textarea, summary, audio")]
            .filter((control) => control.checkVisibility() && !control.disabled && control.type !== "radio"),
    );
    document.addEventListener("focusin", ({ target }) => missed.delete(target));
    missed.delete(document.activeElement);
    return missed.size;
}"""


def unnamed(tab):
    """By Chromium's own accessibility tree."""
    nodes = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
    controls = [node for node in nodes if not node["ignored"] and node["role"]["value"] in CONTROLS]
    return [node["role"]["value"] for node in controls if not node["name"]["value"].strip()]


def out_of_the_keyboards_reach(tab, part):
    for _ in range(4 * tab.locator(part).evaluate(MARKING_THE_FOCUSED)):  # a date is several stops
        tab.keyboard.press("Tab")
        if not tab.evaluate("missed.size"):
            break
    return tab.evaluate("[...missed].map((control) => control.outerHTML)")


def test_every_page(app, office, tabs):
    ana = Writer(app, "Ana " + "Prado" * 15).asks_for_a_person("a" * 300, "urgent")
    ana.attaches("image", image_file("PNG"))
    ana.attaches("audio", b"OggS")
    office.run(ana.fetching())
    World(app, None).turn("rui", "tem sauna?", unanswered="tem sauna?")
    app.team_questions.ask("rui", ["tem sauna?", "e cofre?"], Case("low_confidence"), "1")
    office.desk.accounts.add("bia", "Bia", "attendant", "a senha da Bia")
    paths = [route.path for route in ROUTES if route.method == "GET" and not route.path.endswith((".csv", "/contagem"))]
    tab, walked = tabs("/"), set()
    for path in paths:
        if tab.goto(f"{path}?c={ana.conversation}").ok:
            walked.add(path)
            part = "body" if path in ("/entrar", "/") else "#content"  # the header is the same in all
            assert (out_of_the_keyboards_reach(tab, part), unnamed(tab)) == ([], []), path
            assert tab.evaluate("document.documentElement.scrollWidth") <= 360, path
    tab.goto("/")
    assert {link.get_attribute("href") for link in tab.locator(".top nav a").all()} | {"/conversa"} <= walked


def test_a_customer_is_answered_and_the_desk_left_with_the_keyboard_alone(app, tabs):
    ana, tab = Writer(app).asks_for_a_person(), tabs("/")
    for key in ("Tab", "Enter", "Tab", *"prado", "Enter"):
        tab.keyboard.press(key)
    tab.wait_for_url("/?q=prado")
    tab.get_by_role("link", name="Ana Prado").press("Enter")
    tab.wait_for_url("/conversa*")
    tab.get_by_label("Resposta", exact=True).press_sequentially("Oi!")
    tab.keyboard.press("Control+Enter")
    expect(tab.locator("li.staff")).to_contain_text("Oi!")
    tab.get_by_role("link", name="Voltar às conversas").press("Enter")
    tab.get_by_role("button", name="Sair").press("Enter")
    tab.wait_for_url("/entrar")
    assert ana.gets() == ["Oi!"]
