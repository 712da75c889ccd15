"""A picture in the terminal, with two of its points to each character."""

from __future__ import annotations

import base64
import io

from PIL import Image
from rich.color import Color
from rich.style import Style
from rich.text import Text

_MOST_POINTS = (60, 40)


def drawing(data_url: str, columns: int) -> Text:
    image = Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2]))).convert("RGB")
    image.thumbnail((min(columns, _MOST_POINTS[0]), _MOST_POINTS[1]))
    points, drawn = image.tobytes(), Text(no_wrap=True, end="")

    def colour(x: int, y: int) -> Color:
        start = 3 * (y * image.width + x)
        return Color.from_rgb(*points[start : start + 3])

    for y in range(0, image.height - 1, 2):
        for x in range(image.width):
            drawn.append("▀", Style(color=colour(x, y), bgcolor=colour(x, y + 1)))
        drawn.append("\n")
    return drawn
