"""A card of questions on the front page, which refreshes itself while someone types."""

from playwright.sync_api import expect


def test_a_half_written_answer_survives_another_customers_question(page, customer, other_customer):
    customer.is_handed_off("vocês têm heliponto?", "low_confidence")
    page.goto("/")
    card = page.locator(".asking", has_text="heliponto")
    card.get_by_label("Resposta à pergunta").fill("Não temos.")
    other_customer.is_handed_off("vocês buscam no aeroporto?", "low_confidence")
    expect(page.locator(f"a[href$='{other_customer.phone}']").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    card.get_by_role("button", name="Responder").click()
    expect(page.locator("#flash")).to_contain_text("a caminho")
    customer.is_told().has("heliponto", "Não temos.")
