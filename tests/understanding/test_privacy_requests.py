import time

import pytest

from balcao.understanding import privacy


@pytest.mark.parametrize(
    "text",
    [
        "APAGUEM MEUS DADOS",
        "bom dia, vcs poderiam excluir todas as minhas informações?",
        "qro q vcs deletem tudo oq tem sobre mim",
        "meus dados precisam ser removidos hoje",
        "tirem meu telefone dos seus sistemas",
        "nao quero q vcs fiquem com meus dados",
        "para de guardar minhas informações",
        "LGPD: exclusão",
        "retiro o consentimento que dei",
        "exclua meu cadastro",
    ],
)
def test_a_request_for_erasure(text):
    assert privacy.asks_for_erasure(text, is_in_a_form=False)


@pytest.mark.parametrize(
    "text",
    [
        "cancela",
        "apaga o que eu falei",
        "apaga tudo",
        "apaga meus dados e vamos começar de novo",
        "não apaga meus dados",
        "não quero que vocês apaguem meus dados",
        "quero cadastrar meus dados",
        "apaga os dados da minha reserva",
        "apaguei meus dados sem querer",
        "quero tirar uma dúvida sobre meus dados",
        "esqueci meus dados de acesso",
        "tira a cebola pra mim",
        "meu cpf está errado, apaga meus dados que eu mando de novo",
    ],
)
def test_no_request_for_erasure(text):
    assert not privacy.asks_for_erasure(text, is_in_a_form=False)


def test_in_a_form_one_field_is_a_correction():
    assert not privacy.asks_for_erasure("apaga meu telefone", is_in_a_form=True)
    assert privacy.asks_for_erasure("apaga meu telefone do sistema", is_in_a_form=True)


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("oq vc sabe de mim", True),
        ("quais informações minhas vocês guardam?", True),
        ("preciso de uma cópia de todos os meus dados", True),
        ("quais dados vocês precisam de mim?", False),
        ("que dados tem que mandar?", False),
        ("me mostra os dados do meu pedido", False),
        ("tem suíte perto de mim?", False),
        ("o que tem perto de mim?", False),
    ],
)
def test_asking_what_is_kept(text, asks):
    assert privacy.asks_what_is_kept(text) == asks


@pytest.mark.parametrize("text", ["sim", "Siiim!", "s", "pode apagar", "sim, apaga tudo por favor", "tenho certeza"])
def test_a_confirmation(text):
    assert privacy.confirms(text)


@pytest.mark.parametrize(
    "text", ["ok", "👍", "", "não", "sim?", "acho que sim", "sim, menos a reserva", "pode reservar", "esquece", "tira"]
)
def test_no_confirmation(text):
    assert not privacy.confirms(text)


def test_the_request_sent_twice_is_no_confirmation():
    assert (privacy.confirms("apaga meus dados"), privacy.confirms("sim, apaga meus dados")) == (False, True)


@pytest.mark.parametrize("piece", ["apaga ", "não quero guardar ", "que dados ", "a", "meus dados "])
def test_a_hostile_message_is_read_in_time(piece):
    text, started = (piece * 2000)[:1990] + " x", time.process_time()
    for read in (privacy.asks_what_is_kept, privacy.confirms, lambda text: privacy.asks_for_erasure(text, False)):
        read(text)
    assert time.process_time() - started < 2
