"""`balcao test` must fail a conversation that differs, whichever key says so."""

import pytest

from balcao.conversation_tests import playing
from balcao.conversation_tests.reading import read_scripts
from balcao.conversation_tests.stage import Stage

BOOKING = "{say: 'stilo amanhã 20h, 2 horas'}"
CHARGE = "service: inter, method: put"


@pytest.fixture
def differences(demo, customer, tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "SECONDS_FOR_BACKGROUND_WORK", 0)
    monkeypatch.setattr(playing, "SECONDS_FOR_NEWS", 3)
    monkeypatch.setattr(playing, "SECONDS_FOR_A_DUPLICATE", 0)

    def play(*steps):
        (tmp_path / "a.yml").write_text(f"name: a\nsteps: [{', '.join(steps)}]")
        player = playing.Player(Stage(demo.http, demo.bot, demo.sandbox, demo.data), customer.phone, "")
        return player.play(*read_scripts([tmp_path])).differences

    return play


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        (["{say: oi, lacks: MARE ALTA}"], 'não podia ter "MARE ALTA"'),
        (["{say: oi, silent: sim}"], "devia ficar em silêncio"),
        (["{say: oi, handoff: sim}"], "devia ser passada para a equipe"),
        (["{say: quero um atendente}"], "foi passada para a equipe (requested)"),
        (["{say: quero um atendente, handoff: anger}"], 'o repasse devia ter "anger"'),
        (["{say: quero um atendente, handoff: sim}", "{say: oi}"], "não respondeu"),
        (["{say: oi, pix: 60}"], "devia ter um código Pix"),
        ([BOOKING, "{say: sim, pix: 61}"], "devia ser de R$ 61,00, mas é de R$ 60,00"),
        (["{say: oi, image: sim}"], "devia ter uma imagem"),
        ([BOOKING, "{say: sim}", "{wait: 31, unprompted: [expirou, confirmada]}"], 'um aviso com "confirmada"'),
        (["{pay: sim}"], "não há Pix em aberto"),
        ([f"{{calls: {{{CHARGE}}}}}"], "esperava ao menos 1, houve 0"),
        ([BOOKING, f"{{say: sim, calls: {{{CHARGE}, count: 0}}}}"], "esperava 0, houve 1"),
        ([BOOKING, f"{{say: sim, calls: {{{CHARGE}, body: {{valor: null}}}}}}"], "body.valor devia ser null"),
    ],
)
def test_a_difference_is_told(differences, steps, told):
    (difference,) = differences(*steps)
    assert told in difference


def test_a_booking_survives_a_healed_fault_and_is_paid(differences):
    body = "{valor: {original: 60.00}, calendario: {expiracao: 1800}, devedor: null}"
    steps = ["{fault: {service: inter, mode: down}}", "{heal: sim}", BOOKING, "{say: sim, pix: 60}", "{pay: sim}"]
    assert differences(*steps, f"{{say: já paguei, has: confirmada, calls: {{{CHARGE}, body: {body}}}}}") == []


def test_maybe_takes_either(differences):
    either = "silent: maybe, handoff: maybe"
    assert differences(*(f"{{say: {text}, {either}}}" for text in ("oi", "quero um atendente", "oi"))) == []
