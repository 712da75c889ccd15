import pytest

from balcao.clock import FixedClock
from balcao.links import LinkCheck, links_in
from balcao.settings import Settings
from balcao.wiring import App
from tests.support.demo import WEDNESDAY

PRODUCT = "https://loja.example/produtos/boné-2/"


@pytest.fixture
def app(tmp_path):
    return App(Settings(data=tmp_path), FixedClock(WEDNESDAY))


@pytest.mark.parametrize(
    "link",
    [PRODUCT + "x", "https://loja.example", "HTTP://1.2.3.4/a", "www.promo.tv", "bit.ly/3x", "pague-aqui.com.br/pix"],
)
def test_a_link_with_no_source_is_removed(app, link):
    assert app.check_links(f"Veja ({PRODUCT}) e {link}.", [PRODUCT]) == f"Veja ({PRODUCT}) e [link removido]."


def test_what_only_looks_like_a_link_stays():
    assert links_in("ana.co@caixa.com.br, @lia.nutri.br, R$ 1.234,56, Av.Brasil, 12.ABC.345/01DE-35, ok.Como") == set()


def test_the_owner_s_links_pass(app):
    business = app.business().copy(update={"status_url": "https://status.example/agora"})
    assert "https://status.example/agora" in LinkCheck(lambda: business, app.say)("Veja https://status.example/agora!")


def test_unprompted_messages_are_checked_too(app):
    with app.database.writing() as session:
        app.outbox.add(session, "k", "ana", "Obrigada, www.golpe.example")
    assert app.outbox.take("ana")[0].text == "Obrigada, [link removido]"
