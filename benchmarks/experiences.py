"""How long the search of experiences takes, which every message pays for: python -m benchmarks.experiences"""

from __future__ import annotations

import random
import statistics
import time

from balcao.services.ifriend import Listing
from balcao.skills.experiences.search import Index

SIZE = 5000
KINDS = ("Trilha da", "Museu do", "Escuna na", "Tour pela", "Mergulho na", "Caminhada do")
CITIES = ("Rio de Janeiro", "São Paulo", "Salvador", "Paraty", "Foz do Iguaçu")


def main() -> None:
    chance = random.Random(1)

    def word() -> str:
        return "".join(chance.choice("bcdfglmprstv") + chance.choice("aeiou") for _ in range(3)).title()

    listings = [
        Listing(id=number, title=f"{chance.choice(KINDS)} {word()} {word()}", city=chance.choice(CITIES))
        for number in range(SIZE)
    ]
    started = time.perf_counter()
    index = Index(listings)
    print(f"Indexing {SIZE} titles: {(time.perf_counter() - started) * 1000:.0f} ms")
    times = []
    for listing in chance.sample(listings, 100):
        for wish in (listing.title, listing.title[:-1], f"um passeio em {listing.city}", "uma suíte com hidro"):
            started = time.perf_counter()
            index.find(f"oi, queria reservar {wish} pra sábado")
            times.append((time.perf_counter() - started) * 1000)
    print(f"A search: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
