def test_a_photo_arrives_with_its_caption_before_the_question(phone):
    photo, question = phone.say("posso ver foto da presidencial?").bubbles
    assert "Presidencial" in (photo.raw["image"]["caption"] if "image" in photo.raw else photo.raw["shown"])
    assert photo.raw.get("type") == "image" or photo.raw["attachment"]["content_type"] == "image/jpeg"
    assert "reserva" in question.text


def test_a_photo_that_is_refused_is_not_passed_over_in_silence(whatsapp):
    photo, _ = whatsapp.say("posso ver foto da presidencial?").bubbles
    whatsapp.send(whatsapp.status(photo.raw["id"], "failed", 131053)).hears().has("não consegui mandar a foto")
