import io

import pytest
from PIL import Image

from balcao.cli.drawing import drawing
from balcao.pictures import Photos, UnusablePhoto, qr_picture
from balcao.sandbox.files import File
from balcao.sandbox.whatsapp.images import is_a_sendable_image
from tests.support.pictures import image_file

ORIENTATION = 0x0112


def as_sent(picture):
    assert is_a_sendable_image(File(picture.content, picture.mime_type))
    return Image.open(io.BytesIO(picture.content))


@pytest.fixture
def converted(tmp_path):
    def convert(content):
        (tmp_path / "foto.png").write_bytes(content)
        return Photos(tmp_path).open("foto.png")

    return convert


def test_whatsapp_takes_the_qr_code():
    assert as_sent(qr_picture("000201")).getextrema() == ((0, 255),) * 3


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "grey"),
    [
        ("webp", "RGB", "black", 0),
        ("jpeg", "CMYK", (0, 0, 0, 0), 255),
        ("png", "RGBA", (0, 0, 0, 0), 255),
        ("png", "I;16", 32768, 128),
        ("gif", "P", 0, 0),
    ],
)
def test_whatsapp_takes_any_photo_in_its_own_colours(converted, kind, mode, colour, grey):
    sent = as_sent(converted(image_file(kind, mode, colour=colour)))
    assert sent.getpixel((5, 5)) == pytest.approx((grey,) * 3, abs=3)


def test_a_phones_photo_is_turned_upright_made_smaller_and_loses_its_metadata(converted):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    sent = as_sent(converted(image_file("jpeg", size=(4000, 2000), exif=exif)))
    assert (sent.size, dict(sent.getexif())) == ((800, 1600), {})


@pytest.mark.parametrize(
    ("name", "cause"),
    [("outra.png", "não existe"), ("texto.png", "não é JPEG"), ("../a.png", "pasta"), ("https://a.example/a", "pasta")],
)
def test_an_unusable_photo_is_named_with_its_cause(tmp_path, name, cause):
    (tmp_path / "texto.png").write_text("oi")
    with pytest.raises(UnusablePhoto, match=cause):
        Photos(tmp_path).open(name)


def test_the_terminal_draws_it_within_its_width(converted):
    lines = drawing(converted(image_file("png", size=(300, 200))).data_url, columns=30).plain.split()
    assert lines == ["▀" * 30] * 10
