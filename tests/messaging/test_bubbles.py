from hypothesis import given, settings
from hypothesis import strategies as st

from balcao.messaging.bubbles import bubbles_of, pause_before
from balcao.messaging.menus import Menu, Option, length


def menu(*labels):
    listing = "\n".join(f"{n}. {label}" for n, label in enumerate(labels, 1))
    options = [Option(label=label, says=str(n)) for n, label in enumerate(labels, 1)]
    return Menu(id="m", kind="suite", options=options, listing=listing)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text("ab😊: \n", max_size=90), max_size=12))
def test_buttons_and_rows_are_always_within_meta_s_limits(labels):
    items = menu(*labels).items()
    assert len(items) in (0, len(labels))
    assert len({item.title for item in items}) == len(items) <= 10
    for item in items:
        assert 0 < length(item.title) <= (20 if len(items) <= 3 else 24)
        assert length(item.description) <= 72


def test_titles_that_shortening_makes_equal_give_no_buttons():
    assert menu("Hidromassagem superior azul", "Hidromassagem superior verde").body("Qual?") is None


def test_the_numbered_lines_stay_only_if_they_say_more_than_the_buttons():
    assert menu("Dia", "Hora").body("O quê?\n1. Dia\n2. Hora") == "O quê?"
    assert menu("Stilo: R$ 60,00").body("Qual?\n1. Stilo: R$ 60,00") == "Qual?\n1. Stilo: R$ 60,00"
    assert menu("Dia").body("😊" * 513) is None


def test_replies_share_a_bubble_but_never_with_a_pix_code():
    pix = {"code": "000201", "reference": "A", "centavos": 1}
    replies = [{"text": "a"}, {"text": "b"}, {"text": "```", "pix": pix}, {"custom": {}}, {"text": "c"}]
    assert [(bubble.kind, bubble.text) for bubble in bubbles_of(replies, with_qr=True)] == [
        ("reply", "a\n\nb"),
        ("pix", "000201"),
        ("reply", "c"),
        ("qr", "000201"),
    ]


def test_a_long_text_is_split_between_words_and_leaves_the_question_its_buttons():
    text = " ".join(["palavra😊"] * 900)
    *parts, question = bubbles_of([{"text": text}, {"text": "Qual?", "menu": menu("a").dict()}], with_qr=False)
    assert " ".join(part.text for part in parts).startswith(text[:7000])
    assert all(length(bubble.text) <= 4096 for bubble in parts)
    assert Menu.parse_obj(question.menu).body(question.text).endswith("Qual?")


def test_a_long_reply_takes_four_to_six_seconds():
    seconds = [pause_before("a" * letters, "oi").total_seconds() for letters in (20, 180, 3000)]
    assert seconds[0] < 2
    assert 4 <= seconds[1] < seconds[2] == 6
