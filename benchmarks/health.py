"""The health guard on messages that its rules were not written from: `python -m benchmarks.health`."""

from __future__ import annotations

import json
from pathlib import Path

from balcao.language.health import asks_for_health_advice


def main() -> None:
    rows = [json.loads(line) for line in Path(__file__).with_suffix(".jsonl").read_bytes().splitlines()]
    for advice, name in ((True, "Requests for advice"), (False, "Other messages")):
        texts = [row["text"] for row in rows if row["advice"] is advice]
        print(f"{name}: {sum(map(asks_for_health_advice, texts))} of {len(texts)} caught")


if __name__ == "__main__":
    main()
