"""How well registrations are read: `python -m benchmarks.registration [-v]`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import yaml

from balcao.brazil.text import fold
from balcao.business import read_business
from balcao.skills.registration.config import RegistrationSettings
from balcao.skills.registration.draft import Draft
from balcao.skills.registration.reading import read
from benchmarks.registration_pastes import Paste, pastes

_HERE = Path(__file__).parent
_WHATSAPP = "5531977770000"


def written_batch(file: str = "registration.yml") -> list[Paste]:
    cases = yaml.load((_HERE / file).read_bytes(), yaml.BaseLoader)
    return [(case.pop("say"), case) for case in cases]


def score(cases: Iterable[Paste], is_verbose: bool = False) -> Counter[str]:
    """A field is right, left to be asked for, or misread. A value found where there is none is misread too."""
    settings, tally = read_business(_HERE.parent / "business.yml").section(RegistrationSettings), Counter[str]()
    for text, truth in cases:
        reading = read(text, Draft(phone=_WHATSAPP), settings)
        found = {str(field): value for field, value in reading.values.items()}
        found |= reading.extras
        if (address := reading.address) and address.street:
            found["address"] = f"{address.street} {address.number}".strip()
        for field in {*truth, *found}:
            is_right = fold(found.get(field, "")) == fold(truth.get(field, "?"))
            verdict = "right" if is_right else "misread" if field in found else "asked"
            tally[verdict] += 1
            if is_verbose and not is_right:
                print(f"{verdict} {field}={found.get(field)!r} in {text!r}")
    return tally


if __name__ == "__main__":
    batches = {
        "Generated": list(pastes(seed=2027, count=2000)),
        "Written": written_batch(),
        "Unseen": written_batch("registration_final.yml"),
    }
    for name, batch in batches.items():
        result = score(batch, "-v" in sys.argv)
        shares = ", ".join(
            f"{result[key] / result.total():.2%} {key} ({result[key]})" for key in ("right", "asked", "misread")
        )
        print(f"{name}: {len(batch)} messages, {result.total()} fields: {shares}")
