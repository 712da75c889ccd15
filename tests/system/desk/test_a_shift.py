"""What happens to someone who works from a phone: a slow network, a second tab, a restart, an ended session."""

from datetime import timedelta

from playwright.sync_api import expect

from balcao.skills.handoff.summary import Case
from tests.desk.conftest import PASSWORD, World
from tests.support.desk import Writer
from tests.support.pictures import image_file

NOTING_ALERTS = """
    window.heard = [];
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title) { heard.push(title); }
    };
    OscillatorNode.prototype.start = () => heard.push("sound");
    OscillatorNode.prototype.stop = () => {};
"""


def slow_down(tab):
    network = tab.context.new_cdp_session(tab)
    network.send("Network.enable")
    conditions = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
    network.send("Network.emulateNetworkConditions", conditions)


def look_again(tab):
    """As when it comes back to the screen, so that a test need not wait for the next poll."""
    tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def button(where, name):
    return where.get_by_role("button", name=name)


def reply_box(tab):
    return tab.get_by_label("Resposta", exact=True)


def asks_the_team(writer, question):
    writer.writes(question)
    writer.app.team_questions.ask(writer.conversation, [question], Case("low_confidence"), question)
    return writer


def test_on_any_page_a_customer_is_counted_heard_and_announced(app, tabs):
    tab = tabs("/relatorio")
    tab.evaluate(NOTING_ALERTS)
    button(tab, "Som e notificações").click()
    Writer(app).asks_for_a_person()
    expect(tab.locator("#counts")).to_contain_text("1 esperando")
    expect(tab).to_have_title("(1) Relatório · Maré Alta")
    Writer(app, "Rui", "5511977770002").asks_for_a_person("fogo!", "urgent")
    look_again(tab)
    expect(tab.get_by_role("link", name="EMERGÊNCIA: Rui")).to_be_in_viewport()
    alerts = ["sound", "sound", "Um cliente espera a equipe", "sound", "🚨 EMERGÊNCIA: atenda agora"]
    assert (tab.evaluate("heard")[:5], "EMERGÊNCIA (2)" in tab.title()) == (alerts, True)


def test_an_answer_goes_once_through_a_double_tap_a_lost_response_and_a_reload(app, tabs):
    ana = Writer(app).asks_for_a_person()
    tab = tabs(f"/conversa?c={ana.conversation}")
    slow_down(tab)
    reply_box(tab).fill("Oi, Ana!")
    button(tab, "Enviar").dblclick()
    reply_box(tab).press_sequentially(" Já vejo")
    expect(tab.locator("li.staff")).to_have_count(1)
    expect(reply_box(tab)).to_have_value("Já vejo")
    expect(tab.locator("[aria-busy]")).to_have_count(0)
    tab.route("**/responder", lambda route: (route.fetch(), route.abort()), times=1)
    button(tab, "Enviar").click()
    expect(tab.locator("#flash")).to_contain_text("não respondeu")
    tab.reload()
    expect(reply_box(tab)).to_have_value("Já vejo")
    button(tab, "Enviar").click()
    expect(tab.locator("#flash")).to_contain_text("não foi repetido")
    expect(reply_box(tab)).to_have_value("")
    assert ana.gets() == ["Oi, Ana!", "Já vejo"]


def test_typed_text_survives_taking_over_a_restart_and_the_end_of_a_session(app, office, tabs):
    ana = asks_the_team(Writer(app), "tem sauna?")
    tab = tabs(f"/conversa?c={ana.conversation}")
    tab.get_by_label("Resposta à pergunta").fill("Temos sim")
    button(tab, "Assumir").click()
    expect(reply_box(tab)).to_have_value("Temos sim")
    office.stop()
    look_again(tab)
    expect(tab.get_by_text("Sem conexão")).to_be_visible()
    office.start()
    look_again(tab)
    expect(tab.get_by_text("Sem conexão")).to_be_hidden()
    app.clock.advance(timedelta(hours=12))
    look_again(tab)
    tab.get_by_label("Senha do painel").fill(PASSWORD)
    button(tab, "Entrar").click()
    expect(reply_box(tab)).to_have_value("Temos sim")
    button(tab, "Enviar").click()
    expect(tab.locator("li.staff")).to_contain_text("Temos sim")


def test_of_two_tabs_one_answers_a_question_and_neither_loses_its_text(app, tabs):
    ana, rui = asks_the_team(Writer(app), "tem sauna?"), asks_the_team(Writer(app, "Rui", "5511977770002"), "e cofre?")
    first, second = tabs("/"), tabs("/")

    def card(tab, name):
        return tab.locator(".asking", has_text=name)

    for tab, name, text in ((first, "Ana", "Temos."), (first, "Rui", "No armário."), (second, "Ana", "Não temos.")):
        card(tab, name).get_by_label("Resposta").fill(text)
    button(card(first, "Ana"), "Responder").click()
    expect(card(first, "Ana")).to_have_count(0)
    expect(card(first, "Rui").get_by_label("Resposta")).to_have_value("No armário.")
    look_again(second)
    expect(second.locator("#counts")).to_contain_text("1 pergunta")
    button(card(second, "Ana"), "Responder").click()
    expect(second.locator("#flash")).to_contain_text("já foi respondida")
    expect(card(second, "Ana").get_by_label("Resposta")).to_have_value("Não temos.")
    assert ([text[-6:] for text in ana.gets()], rui.gets()) == (["Temos."], [])


def test_a_conversation_follows_another_tab_and_signals_what_is_out_of_view(app, office, tabs):
    ana = Writer(app)
    for number in range(8):
        ana.writes(f"mensagem {number}")
    watching, working = (tabs(f"/conversa?c={ana.conversation}") for _ in range(2))
    button(working, "Assumir").click()
    expect(reply_box(watching)).to_be_visible()
    expect(watching.locator("h1")).to_contain_text("com você")
    watching.locator(".lines").evaluate("lines => lines.scrollTop = 0")
    ana.attaches("image", image_file("PNG"))
    office.run(ana.fetching())
    look_again(watching)
    button(watching, "1 mensagem nova").click()
    expect(watching.get_by_alt_text("Foto")).to_have_js_property("naturalWidth", 30)
    expect(watching.locator("#unread")).to_be_hidden()
    button(working, "Devolver").click()
    expect(working.locator("#flash")).to_contain_text("sem resposta")
    pdf = {"name": "mapa.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"}
    working.get_by_label("Anexar foto ou PDF").set_input_files(pdf)
    look_again(working)
    button(working, "Enviar").click()
    expect(working.locator("li.staff")).to_contain_text("mapa.pdf")
    expect(button(working, "Tirar o anexo")).to_be_hidden()


def test_two_tabs_change_different_prices_after_seeing_old_and_new(app, tabs):
    first, second = tabs("/precos"), tabs("/precos")
    for tab, suite, price in ((first, "Alexa", "1.30"), (second, "Stilo", "88")):
        tab.get_by_role("group", name=suite).get_by_label("4 horas").fill(price)
        button(tab, "Salvar os preços").click()
    expect(first.get_by_text("de R$ 105,00 para R$ 1,30")).to_be_in_viewport()
    first.get_by_role("group", name="Alexa").get_by_label("4 horas").fill("130")
    button(first, "Salvar os preços").click()
    for tab in (second, first):
        button(tab, "Confirmar e salvar").click()
        expect(tab.locator("#flash")).to_contain_text("Preços salvos")
    prices = [first.get_by_role("group", name=suite).get_by_label("4 horas") for suite in ("Alexa", "Stilo")]
    assert [price.input_value() for price in prices] == ["130,00", "88,00"]


def test_an_article_is_made_once_and_its_text_survives_a_conflict(app, tabs):
    tab, file = tabs("/artigo"), app.settings.knowledge / "sauna.md"
    tab.get_by_label("Assunto").fill("Sauna")
    tab.get_by_label("Resposta").fill("Abre às 9h.")
    button(tab, "Salvar").click()
    button(tab, "Criar o artigo").dblclick()
    expect(tab.locator("#flash")).to_contain_text("“Sauna” foi salvo")
    tab.go_back()
    expect(tab.get_by_label("Assunto")).to_have_value("")
    tab.goto("/artigo?nome=sauna.md")
    tab.get_by_label("Resposta").fill("Abre às 10h.")
    file.write_text(file.read_text().replace("9h", "8h"))
    tab.reload()
    button(tab, "Salvar").click()
    expect(tab.locator("#flash")).to_contain_text("Abre às 8h.")
    button(tab, "Salvar").click()
    button(tab, "Confirmar e salvar").click()
    tab.wait_for_url("/artigos")
    assert ("10h" in file.read_text(), list(file.parent.glob("sauna*"))) == (True, [file])


def test_of_two_tabs_that_book_the_last_unit_one_gets_it_once(app, tabs):
    first, second = (tabs("/reservas/nova?suite=Presidencial&dia=2027-03-12") for _ in range(2))
    for tab, name in ((first, "Lia"), (second, "Rui")):
        tab.get_by_label("Nome do hóspede").fill(name)
        button(tab, "Ver o preço").click()
        expect(tab.locator("#flash")).to_contain_text("A receber: R$")
    slow_down(first)
    button(first, "Reservar").dblclick()
    expect(first.get_by_role("heading", name="Lia")).to_be_visible()
    button(second, "Reservar").click()
    expect(second.locator("#flash")).to_contain_text("Não há unidade livre")
    expect(second.get_by_label("Nome do hóspede")).to_have_value("Rui")
    second.goto("/reservas?dia=2027-03-12")
    expect(second.locator("#arrivals li")).to_have_count(1)


def test_a_reply_is_corrected_from_its_transcript(app, tabs):
    World(app, None).turn("ana", "tem sauna?", "A senha é 123.", answer={"sources": ["wi-fi"], "confidence": 0.9})
    tab = tabs("/conversa?c=ana")
    button(tab, "Errou? Corrigir").click()
    tab.get_by_label("Assunto").fill("Sauna")
    tab.get_by_label("Resposta").first.fill("Temos, *seca*.")
    tab.get_by_label("Mandar a resposta certa").check()
    button(tab, "Ver como fica").click()
    expect(tab.locator("#flash .bubble b")).to_have_text("seca")
    button(tab, "Criar o artigo").click()
    expect(tab.locator("#lines")).to_contain_text("Corrigindo o que eu disse antes")
    expect(tab.locator("#lines")).to_contain_text("marcada como errada")
