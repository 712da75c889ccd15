"""Meta's codes about the business's own account, and a customer whose id changes."""

import pytest

from balcao.services.whatsapp.errors import MetaError
from balcao.storage.messaging import OutboxMessage, Thread


@pytest.mark.parametrize(
    "error", [{"code": 33}, {"code": 131037}, {"code": 131045}, {"code": 100, "error_subcode": 33}]
)
def test_a_fault_of_the_account_is_for_the_operator(error):
    failure = MetaError(**error).not_sent()
    assert (failure.remedy, "empresa" in failure.problem, "cliente" in failure.problem) == ("operator", True, False)


async def test_the_reply_waits_for_the_account_and_nobody_is_handed_off(whatsapp):
    await whatsapp.phone.servers.http.put(whatsapp.phone.control, json={"errors": [131037, 131037]})
    assert await whatsapp.say("oi") == ["re: oi"]
    assert (whatsapp.card, len(whatsapp.notices("undelivered"))) == (None, 1)


@pytest.mark.parametrize(
    ("error", "is_ours"), [("(#190) Invalid OAuth", True), ("131045: Not registered", True), ("500: Error", False)]
)
async def test_so_it_is_when_chatwoot_reports_the_code(app, chatwoot, error, is_ours):
    await chatwoot.say("oi")
    [sent] = app.database.find(OutboxMessage, conversation=chatwoot.conversation)
    failed = {"id": int(sent.provider_id), "message_type": "outgoing", "content_attributes": {"external_error": error}}
    await chatwoot.say(chatwoot.phone.message("re: oi") | {"event": "message_updated", **failed})
    assert (chatwoot.card is None, len(chatwoot.notices("undelivered"))) == (is_ours, is_ours)


async def test_a_new_id_is_linked_to_the_one_that_the_notice_names(app, whatsapp):
    phone = whatsapp.phone
    phone.number, phone.user_id = "", "BR.111"
    whatsapp.receive(phone.message("oi"))
    phone.user_id = None
    notice = {"type": "user_changed_user_id", "body": "User Ana changed from BR.111 to BR.222", "user_id": "BR.222"}
    whatsapp.receive(phone.of_type("system", notice))
    assert [(each.conversation, each.address) for each in app.database.find(Thread, channel="whatsapp")] == [
        ("whatsapp/BR.111", "BR.222")
    ]
