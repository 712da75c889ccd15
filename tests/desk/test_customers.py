"""Exporting and erasing a customer, against a fake of what does the work."""

import pytest

from balcao.errors import BalcaoError

PHONE = "5541988881001"


class Privacy:
    def __init__(self):
        self.kept, self.obstacle = {PHONE: {"mensagens": ["olá"]}}, None

    def find(self, query):
        return [conversation for conversation in self.kept if query in conversation]

    def export(self, conversation):
        return self.kept[conversation]

    def erase(self, conversation):
        if self.obstacle:
            raise BalcaoError(self.obstacle)
        del self.kept[conversation]
        return ["Ficou o registro de um Pix."]


@pytest.fixture
def privacy(app):
    app.privacy = Privacy()
    return app.privacy


async def test_a_customer_is_found_and_exported(owner, privacy):
    assert "Nenhuma conversa" in await owner.open("/clientes", busca="rui@x.com")
    assert "(41) 98888-1001" in await owner.open("/clientes", busca="988881001")
    await owner.post("/clientes/exportar")
    assert owner.response.json() == {"mensagens": ["olá"]}
    assert owner.response.headers["Content-Disposition"].startswith("attachment")


async def test_erasing_needs_a_confirmation_and_says_what_stayed_or_why_it_cannot(owner, privacy):
    await owner.open("/clientes/apagar", c=PHONE)
    assert "Marque a confirmação" in await owner.post("/clientes/apagar")
    privacy.obstacle = "Há um Pix em aberto."
    assert "Há um Pix em aberto." in await owner.post("/clientes/apagar", confirmed="on")
    assert PHONE in privacy.kept
    privacy.obstacle = None
    assert "foram apagados. Ficou o registro de um Pix." in await owner.post("/clientes/apagar", confirmed="on")
    assert privacy.kept == {}
