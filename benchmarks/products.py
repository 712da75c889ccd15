"""Product search, without the dialogue: its quality, and its speed at 10,000. `python -m benchmarks.products`."""

from __future__ import annotations

import random
import time
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from balcao.evaluation.knowledge_tables import table
from balcao.services.nuvemshop import Product
from balcao.skills.store.index import Index, Listing
from balcao.skills.store.request import Request

FOLDER = Path(__file__).with_name("store")
LARGE = 10_000
Queries = dict[str, dict[str, str | None]]


def load(name: str) -> Any:
    return yaml.safe_load((FOLDER / name).read_bytes())


def indexed(catalogue: dict[str, list[str]]) -> Index:
    """A product's id is its place in the catalogue."""
    listings = []
    for place, (name, labels) in enumerate(catalogue.items()):
        variants = [{"id": place, "values": label.split("/"), "price": "10.00"} for label in labels or [""]]
        listings.append(
            Listing.of(Product.parse_obj({"id": place, "name": name, "published": 1, "variants": variants}))
        )
    return Index(listings)


def found(index: Index, query: str) -> list[int]:
    request = Request(query)
    return [each for clause in request.clauses if (match := index.search(clause, request)) for each in match.ids]


def quality(catalogue: dict[str, list[str]], queries: Queries) -> list[list[str]]:
    index, names, rows = indexed(catalogue), list(catalogue), []
    for kind, cases in queries.items():
        firsts = {query: next((names[each] for each in found(index, query)), None) for query in cases}
        wrong = [query for query, first in firsts.items() if first and not first.startswith(cases[query] or "\0")]
        missed = [query for query, first in firsts.items() if cases[query] and not first]
        right = len(cases) - len(wrong) - len(missed)
        rows.append([kind, f"{right} of {len(cases)}", "; ".join(missed), "; ".join(wrong)])
    return rows


def speed(catalogue: dict[str, list[str]], queries: Queries) -> list[str]:
    """Each product gets a word of its own, which is the worst case for correcting typos."""
    chance, large = random.Random(0), dict[str, list[str]]()
    while len(large) < LARGE:
        name, own_word = chance.choice(list(catalogue)), "".join(chance.choices("abcdefghilmnoprstuv", k=7))
        large[f"{name} {own_word}"] = catalogue[name]
    started = time.process_time()
    index = indexed(large)
    indexing, milliseconds = time.process_time() - started, []
    for query in (query for cases in queries.values() for query in cases):
        started = time.process_time()
        found(index, query)
        milliseconds.append(1000 * (time.process_time() - started))
    return [str(LARGE), *(f"{ms:.1f}" for ms in np.percentile(milliseconds, [50, 99, 100])), f"{indexing:.1f}"]


def main() -> None:
    catalogue = load("catalogue.yml")
    for name in ("tuning.yml", "final.yml"):
        print(table([name, "Right", "Missed", "Wrong product"], quality(catalogue, load(name))), end="\n\n")
    header = ["Products", "Median, ms", "99th percentile, ms", "Slowest, ms", "Reading and indexing, s"]
    print(table(header, [speed(catalogue, load("tuning.yml"))]))


if __name__ == "__main__":
    main()
