"""The time to read the longest messages, in every scene. Usage: python -m benchmarks.reading"""

from __future__ import annotations

import random
import time

from balcao.messaging.said import LONGEST_MESSAGE
from benchmarks.acts import scenes

_PIECES = {
    "questions": "tem wifi no quarto? e quanto custa a alexa na sexta? ",
    "story": "comprei um tênis mês passado e até agora nada, já liguei três vezes e ninguém resolve. ",
    "values": "alexa sexta 21h 2 horas não stilo sábado 13/03 ",
    "figures": "1 2 ",
    "commas": "a, ",
    "one word": "a",
    "data": "Ana Souza, ana@caixademo.com.br, 945.807.302-24, rua das flores 12, Curitiba PR, 80010-000\n",
    "dictated": "ana ponto souza arroba ",
    "titles": "escuna museu do amanhã pedra bonita ",
    "emoji": "👍 ",
}


def main() -> None:
    texts = {name: (piece * LONGEST_MESSAGE)[:LONGEST_MESSAGE] for name, piece in _PIECES.items()}
    letters = random.Random(0)
    with scenes() as (names, read):
        for name in (*texts, "random letters"):
            seconds = {}
            for scene in names:
                text = texts.get(name) or "".join(letters.choices("abcdefghijlmnopqrstuvz    ,", k=LONGEST_MESSAGE))
                started = time.perf_counter()
                read(scene, text)
                seconds[scene] = time.perf_counter() - started
            slowest = max(seconds, key=seconds.__getitem__)
            print(f"{name:16}{seconds[slowest] * 1000:5.0f} ms at most, in {slowest}")


if __name__ == "__main__":
    main()
