import io

from PIL import Image


def image_file(kind, mode="RGB", size=(30, 20), colour=0, **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()
