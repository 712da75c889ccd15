"""Copy a JSON Lines set with one slip of the thumb in each text: `python -m benchmarks.typos < SET > COPY`."""

from __future__ import annotations

import json
import random
import re
import sys

_KEYBOARD = " qwertyuiop asdfghjkl zxcvbnm "


def mistyped(text: str, dice: random.Random, words: re.Pattern[str] = re.compile(r"([a-zà-ú]{5,})")) -> str:
    """A letter of one of the `words` is left out, swapped, doubled or missed by a key."""
    if not (found := [match for match in words.finditer(text) if match[1]]):
        return text
    word = dice.choice(found)
    at = dice.randrange(word.start() + 1, word.end() - 1)
    letter, following = text[at], text[at + 1]
    neighbour = _KEYBOARD[_KEYBOARD.find(letter) + dice.choice((-1, 1))].strip() if letter in _KEYBOARD else ""
    slip = dice.choice([following, following + letter, letter * 2 + following, neighbour + following])
    return text[:at] + slip + text[at + 2 :]


if __name__ == "__main__":
    seeded = random.Random(0)
    for row in map(json.loads, sys.stdin):
        key = "text" if "text" in row else "question"
        print(json.dumps(row | {key: mistyped(row[key], seeded)}, ensure_ascii=False))
