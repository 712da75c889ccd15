"""What customers attach, and the pictures and PDFs that the staff send."""

import base64
import re
from datetime import timedelta

import pytest

from balcao.desk.staff import LARGEST_UPLOAD
from balcao.errors import ServiceUnavailable
from balcao.messaging.images import as_rest
from balcao.services.downloads import TooLarge
from balcao.storage.customers import Attachment
from tests.support.desk import Writer
from tests.support.files import traces
from tests.support.pictures import image_file

PNG, PDF, OGG = image_file("PNG"), b"%PDF-1.7 jabuticaba\r\n\r\x00\xff", b"OggS" + bytes(range(100))


@pytest.fixture
def ana(app):
    return Writer(app).asks_for_a_person()


async def files_in(owner, ana):
    await owner.open("/conversa", c=ana.conversation)
    addresses = dict.fromkeys(re.findall(r'"(/anexo\?id=\d+)"', owner.response.text))
    return [await owner.http.get(address) for address in addresses]


async def test_only_what_is_a_picture_or_a_sound_by_its_bytes_is_shown(owner, ana, browser, database_url):
    ana.attaches("image", PNG)
    ana.attaches("audio", OGG)
    ana.attaches("document", PDF, filename='../a"\r\nb\u202efdp.exe')
    ana.attaches("image", b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')
    assert "Baixando" in await owner.open("/conversa", c=ana.conversation)
    await ana.fetching()
    files = await files_in(owner, ana)
    assert [(file.headers["Content-Type"], "Content-Disposition" in file.headers) for file in files] == [
        ("image/png", False),
        ("audio/ogg", False),
        ("application/pdf", True),
        ("application/octet-stream", True),
    ]
    assert [file.content for file in files[:3]] == [PNG, OGG, PDF]
    assert re.search(r'filename="[\w.]+\.pdf"', files[2].headers["Content-Disposition"])
    assert all("sandbox" in file.headers["Content-Security-Policy"] for file in files)
    part = await owner.http.get(files[1].url, headers={"Range": "bytes=0-3"})
    assert (part.status_code, part.content, part.headers["Content-Range"]) == (206, b"OggS", "bytes 0-3/104")
    assert (await (await browser()).http.get(files[0].url)).url.path == "/entrar"


async def test_a_place_and_a_contact_are_shown_as_text(owner, ana):
    ana.sends("location", {"latitude": -25.4, "longitude": "-49.2", "name": "<i>Posto</i>"})
    ana.sends("location", {"latitude": "NaN", "longitude": 0})
    ana.sends("contacts", [{"name": {"formatted_name": "Zé"}, "phones": [{"phone": "javascript:+55 41 3333-0000"}]}])
    page = await owner.open("/conversa", c=ana.conversation)
    assert ("<i>Posto</i> Abrir no mapa" in page, page.count("Abrir no mapa"), "Zé" in page) == (True, 1, True)
    assert all(link in owner.response.text for link in ("maps?q=-25.400000%2C-49.200000", '"tel:+554133330000"'))


async def test_a_file_that_does_not_come_is_tried_again_and_then_explained(owner, ana, app, monkeypatch):
    ana.attaches("video", TooLarge("WhatsApp", ""))
    ana.attaches("image", ServiceUnavailable("WhatsApp", ""))
    ana.attaches("image", ServiceUnavailable("WhatsApp", ""))
    await ana.fetching()
    ana.files[list(ana.files)[-1]] = PNG
    for _ in range(8):
        app.clock.advance(timedelta(hours=12))
        await ana.fetching()
    monkeypatch.setattr("balcao.messaging.attachments.BYTES_A_DAY", len(PNG))
    for _ in range(2):
        ana.attaches("image", PNG)
        await ana.fetching()
    assert [each.state for each in app.database.find(Attachment)] == ["too_large", "lost", "kept", "kept", "over_quota"]
    await owner.sign_in()
    page = await owner.open("/conversa", c=ana.conversation)
    assert all(words in page for words in ("Passa de 16 MB", "Peça de novo", "100 MB em um dia"))


@pytest.mark.parametrize("how", ["erasure", "retention"])
async def test_files_and_names_are_exported_and_go_with_the_conversation(app, ana, how, database_url):
    ana.attaches("document", PDF)
    await ana.fetching()
    records = app.privacy.export(ana.conversation)["records"]
    assert (base64.b64decode(records["attachments"][0]["content"]), records["customer_names"][0]["name"]) == (
        PDF,
        "Ana Prado",
    )
    if how == "erasure":
        app.privacy.erase(ana.conversation)
    else:
        app.privacy.run_once()
        app.clock.advance(timedelta(days=app.business().privacy.retention_days + 1))
        app.privacy.run_once()
    assert (app.database.find(Attachment), traces(app.settings.data, "jabuticaba", "Ana Prado")) == ([], [])


async def test_the_staff_send_a_picture_or_a_pdf_and_nothing_else(owner, world, app):
    world.hand_off("ana")
    await owner.open("/conversa", c="ana")

    async def send(name, content, text=""):
        return await owner.post("/conversa/responder", files={"file": (name, content, "image/png")}, text=text)

    page = await send("foto.png", b"<html>", "Segue o mapa")
    assert ("Só dá para enviar" in page, "Segue o mapa" in page) == (True, True)
    assert "passa de 10 MB" in await send("a.pdf", PDF.ljust(LARGEST_UPLOAD + 1))
    assert "legenda passa" in await send("a.pdf", PDF, "a" * 1001)
    await send("foto.webp", image_file("WEBP"), "Segue o mapa")
    assert "cardápio.pdf" in await send("C:\\fakepath\\cardápio.PDF", PDF)
    caption, picture, document = [part for each in app.outbox.take("ana") for part in await as_rest(app, each)]
    assert (caption, picture["image"][:23]) == ({"text": "Segue o mapa"}, "data:image/jpeg;base64,")
    assert base64.b64decode(document["attachment"].partition(",")[2]) == PDF
