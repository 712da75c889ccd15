import pytest

from balcao.brazil.email_amendments import amended


@pytest.mark.parametrize(
    ("address", "message", "meant"),
    [
        ("ana@gmial.com", "é gmail não gmial", "ana@gmail.com"),
        ("ana@gmial.com", "Não é gmial, é gmail.", "ana@gmail.com"),
        ("ana@gmial.com", "gmail*", "ana@gmail.com"),
        ("ana@uol.com.br", "não, é gmail", "ana@gmail.com"),
        ("ana@gmail.com", "opa, é @hotmail.com", "ana@hotmail.com"),
        ("ana@gmail.com", "na verdade é arroba yahoo ponto com ponto br", "ana@yahoo.com.br"),
        ("ana@firma.com", "faltou o .br", "ana@firma.com.br"),
        ("ana@firma.com", "esqueci o br no final", "ana@firma.com.br"),
        ("ana@firma.com", "o e-mail é ponto com ponto br", "ana@firma.com.br"),
        ("ana@firma", "faltou o .com", "ana@firma.com"),
        ("ana@firma.com.br", "é sem o .br", "ana@firma.com"),
        ("ana@firma.com.br", "não tem br", "ana@firma.com"),
        ("ana@firma.com.br", "é .com, não .com.br", "ana@firma.com"),
        ("ana@frima.com.br", "troca frima por firma", "ana@firma.com.br"),
        ("ana@frima.com.br", "é firma em vez de frima", "ana@firma.com.br"),
        ("ana.sousa@firma.com", "no email é souza, não sousa", "ana.souza@firma.com"),
    ],
)
def test_a_part_is_put_right(address, message, meant):
    assert amended(address, message) == meant


@pytest.mark.parametrize(
    "message",
    [
        "é Souza, não Sousa",
        "sim",
        "não",
        "tá certo",
        "o e-mail tá errado",
        "é sexta, não sábado",
        "pode ser gmail?",
        "não é gmail",
        "não tenho gmail",
        "é hotmail mesmo",
        "BR 116 km 20",
        "é gmail, e troca pra sábado",
        "é bia@gmail.com",
        "",
    ],
)
def test_anything_else_is_left_to_be_read(message):
    assert amended("ana.sousa@hotmail.com", message) is None
