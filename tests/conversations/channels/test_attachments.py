"""Names and files, from a provider's webhook to the desk's tables and back."""

from balcao.desk.contacts import Contact
from balcao.desk.staff import Staff
from balcao.desk.submissions import Upload
from balcao.storage.customers import Attachment
from balcao.storage.messaging import Thread
from tests.support.demo import eventually
from tests.support.pictures import image_file


def conversation_of(phone):
    return phone.app.database.first(Thread, channel=phone.channel, address=phone.address).conversation


def test_a_customers_picture_is_fetched_even_if_it_is_not_there_at_first(phone):
    picture = image_file("JPEG")
    phone.say(phone.file("image", picture, missing=1))

    def kept():
        return phone.app.database.first(Attachment, conversation=conversation_of(phone), state="kept")

    eventually(lambda: phone.skip(3) or kept())
    assert (kept().content, kept().mime_type) == (picture, "image/jpeg")


def test_the_name_that_a_customer_gives_is_kept(customer, demo):
    customer.say("oi, meu nome é Valdirene Assis")
    assert Contact.of(demo.app(), customer.phone).name == "Valdirene Assis"


def test_a_pdf_of_the_staffs_goes_out_and_the_bot_answers_what_they_left(whatsapp):
    phone = whatsapp
    phone.say("quero falar com um atendente")
    staff = Staff(phone.app, conversation_of(phone))
    staff.answer("O contrato", "a", Upload("contrato.pdf", b"%PDF-1.7"))
    phone.settled()
    sent = phone.sends()[-1]
    assert (sent["status"], sent["body"]["document"]["filename"]) == (200, "contrato.pdf")
    phone.is_ignored("tem wifi?")
    staff.hand_back(for_an_answer=True)
    phone.hears().has("gratuito")


def test_chatwoot_gives_the_contacts_name_and_places(chatwoot):
    place = {"file_type": "location", "coordinates_lat": -25.4, "coordinates_long": -49.2, "fallback_title": "Posto"}
    event = chatwoot.message("") | {"attachments": [place]}
    chatwoot.say(event | {"sender": {**event["sender"], "name": "Ana Prado"}})
    kept = chatwoot.app.database.first(Attachment, conversation=conversation_of(chatwoot))
    assert (kept.name, kept.details["latitude"]) == ("Posto", -25.4)
    assert Contact.of(chatwoot.app, kept.conversation).name == "Ana Prado"
