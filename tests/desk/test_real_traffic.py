"""Edits, deletions, adverts, catalogue orders and ratings in a transcript."""

from balcao.messaging.whatsapp.receiving import WhatsAppReceiver
from balcao.storage.audience import Rating
from benchmarks.phones import Servers, WhatsAppPhone


async def test_the_staff_see_what_became_of_each_message(app, owner):
    phone = WhatsAppPhone(Servers("", "", app.clock, None))
    first, second, conversation = phone.message("sexta"), phone.message("sim"), f"whatsapp/{phone.number}"
    first["entry"][0]["changes"][0]["value"]["messages"][0]["referral"] = {"headline": "<b>Inverno</b>"}
    order = phone.of_type("order", {"product_items": [{"product_retailer_id": "B-9", "quantity": 2, "item_price": 9}]})
    for webhook in (first, second, phone.edit(first, "sábado"), phone.deletion(second), order):
        WhatsAppReceiver(app, "2002").receive(webhook)
    with app.database.writing() as session:
        session.add(Rating(survey="1", conversation=conversation, stars=4, comment="Bom", rated_at=app.clock.now()))
    page = await owner.open("/conversa", c=conversation)
    shown = ["anúncio “<b>Inverno</b>”", "sábado Editada. Antes: sexta", "sim Apagada", "2 × B-9", "4 de 5", "“Bom”"]
    assert [each for each in shown if each not in page] == []
