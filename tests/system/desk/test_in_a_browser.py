"""The desk in a real browser, with the real bot behind it."""

import pytest
from playwright.sync_api import expect

from tests.support.channels import QUICK, OnWhatsApp

LIA = "Lia Prado, 945.807.302-24, 02/04/1990, feminino"


def say(page, *texts):
    """Gives the last reply, with its reason."""
    for text in texts:
        page.get_by_label("Mensagem", exact=True).fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(".typing")).to_have_count(0)
    return page.locator("li.bot").last


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def shows(part, *texts):
    for text in texts:
        expect(part).to_contain_text(text)


def test_a_booking_is_made_with_buttons_paid_explained_and_cancelled(demo, page):
    reply = say(page, "tem hidro amanhã às 21h?")
    shows(reply, "reservar suíte", "confiança", "suíte: Hidromassagem palavras do cliente", "horário: 21:00")
    shows(reply.locator("li.act").first, "“tem hidro amanhã às 21h?”")
    press(page, "pernoite")
    shows(reply, "Posso reservar e gerar o Pix?", "valor: R$ 260,00 business.yml")
    page.route("**/testar", lambda route: (shows(page.locator("#presence"), "digitando"), route.continue_()), times=1)
    page.locator(".options button").first.click()
    expect(reply.locator("svg")).to_be_visible()
    shows(reply, "Banco Inter PUT /pix/v2/cob/… 201")
    press(page, "Pagar no banco simulado")
    shows(page.locator("li.announcement"), "reserva confirmada")
    assert demo.charged() == ["260.00"]
    shows(say(page, "muito obrigado"), "agradecimento")

    page.goto("/reservas")
    shows(page.locator("#payments"), "Hidromassagem")
    page.locator("#payments summary").click()
    page.locator("#payments a").last.click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_text("Cancelar…").click()
    press(page, "Cancelar a reserva")
    shows(page.locator("main"), "Cancelada pela equipe")
    page.goto("/testar")
    expect(say(page, "já paguei")).not_to_contain_text("confirmada")


def test_the_reason_names_each_skills_service(page):
    order = say(page, "onde anda o pedido 1043?", "mariana@caixademo.com.br")
    shows(order, "e-mail: mariana@caixademo.com.br palavras do cliente", "pedido: 1043 Nuvemshop", "GET /orders")
    outing = say(page, "quero reservar o passeio de escuna com almoço sexta 10h pra 1 adulto, lia@caixademo.com.br")
    shows(outing, "iFriend GET /experiences/…", "pessoas: 1 palavras do cliente")
    shows(say(page, LIA, "41 98888-1001"), "valor: R$ 190,00 iFriend")
    shows(say(page, "pode reservar"), "criada")
    page.goto("/?q=lia prado")
    page.locator(".chats a").first.click()
    shows(page.locator("#customer"), "Pedido 1043", "Passeio:", "na iFriend")
    page.goto("/relatorio")
    page.get_by_label("De", exact=True).fill(page.get_by_label("Até").input_value())
    press(page, "Ver")
    shows(page.locator("main"), "1 atendimento", "Passeios 1 de 1", "Pedidos 1 de 1")


def test_staff_answer_on_whatsapp_and_hand_back(demo, page):
    demo.configure(channels=QUICK)
    phone = OnWhatsApp(demo, demo.app())
    phone.say("quero falar com um atendente")
    page.goto("/")
    page.locator(f".handoff[href$='{phone.number}']").click()
    phone.is_ignored("onde fica?")
    shows(page.locator(".lines"), "onde fica?")
    page.get_by_label("Resposta", exact=True).fill("O mapa: https://mapas.example/praia")
    press(page, "Enviar")
    assert phone.hears().texts == ["O mapa: https://mapas.example/praia"]
    shows(page.locator("li.staff"), "✓")
    press(page, "Devolver")
    shows(page.locator("#flash"), "voltou para a assistente")
    phone.say("tem wifi?").has("gratuito")


@pytest.fixture
def new_article(demo):
    file = demo.data.with_name("knowledge") / "xadrez.md"
    yield file
    file.unlink(missing_ok=True)


def test_an_answer_written_for_a_question_is_given_at_once(page, customer, other_customer, new_article):
    question = "vcs emprestam tabuleiro de xadrez?"
    customer.is_handed_off(f"oi, {question}", "low_confidence")
    page.goto("/perguntas")
    card = page.locator(".question", has_text=question)
    card.locator("summary").click()
    card.get_by_label("Assunto").fill("Xadrez")
    card.get_by_label("Resposta").fill("Sim, é só pedir na recepção.")
    press(card, "Ver como fica")
    press(page, "Criar o artigo")
    shows(page.locator("#flash"), "“Xadrez” criado")
    expect(card).to_have_count(0)
    assert other_customer.say(question).text == "Sim, é só pedir na recepção."
    page.goto("/testar")
    shows(say(page, "tem xadrez?"), "é só pedir na recepção", "artigo: xadrez")


def test_a_new_price_and_a_block_reach_the_bot(page, customer, other_customer):
    page.goto("/precos")
    page.get_by_role("group", name="Alexa").get_by_label("4 horas").fill("111,50")
    press(page, "Salvar os preços")
    press(page, "Confirmar e salvar")
    shows(page.locator("#flash"), "Preços salvos")
    customer.say("alexa sexta 20h30, 4 horas").is_summary("R$ 111,50")
    page.goto("/reservas")
    page.locator("#blocking summary").click()
    page.locator("#blocking select").select_option("Presidencial")
    press(page, "Bloquear")
    shows(page.locator("#blocks"), "1 × Presidencial")
    other_customer.say("presidencial hoje 18h, 2 horas").lacks("Posso reservar")
    press(page, "Desfazer")
    shows(page.locator("#flash"), "desfeito")
    other_customer.say("presidencial hoje 18h, 2 horas").is_summary()


def test_a_rate_typed_at_the_desk_is_in_the_calendar_and_in_the_next_quote(demo, page):
    page.goto("/precos")
    page.get_by_role("link", name="Nova tarifa").click()
    page.get_by_label("Nome").fill("Aniversário da cidade")
    page.locator("[name=dates]").fill("14/09")
    page.get_by_role("group", name="Stilo").get_by_label("2 horas").fill("77,50")
    press(page, "Salvar")
    press(page, "Confirmar e salvar")
    page.wait_for_url("/precos")
    page.goto("/precos?mes=2027-09-01")
    shows(page.locator(".month .warn"), "14", "77,50")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.goto("/testar")
    shows(say(page, "stilo 14/09 às 15h, 2 horas"), "R$ 77,50")
    expect(say(page, "tem foto da presidencial?").locator("img")).to_have_js_property("naturalWidth", 900)
