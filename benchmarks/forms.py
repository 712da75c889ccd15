"""What opens the owner's forms. Usage: python -m benchmarks.forms [--cluster] [--fit] [--mistakes]

Each invented form of forms.yml is put alone in the demo's business.yml, and its messages are read by the real reader.
Then all are put there together, and the messages of acts-dev.jsonl that come with no form open are read.
"""

from __future__ import annotations

import argparse
import json
import re
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from sklearn.cluster import MiniBatchKMeans
from sklearn.linear_model import LogisticRegression

from balcao.business import Business
from balcao.cli.training import current_model
from balcao.language.encoder import SentenceEncoder
from balcao.language.statement import Statement
from balcao.language.words import sentence
from balcao.skills import parts
from balcao.skills.forms.draft import forms_of
from balcao.skills.forms.matching import CALIBRATION, EVERYDAY, EVIDENCE, Matcher
from balcao.skills.memory.statements import is_a_fact
from balcao.understanding.acts import Ask, Start
from balcao.understanding.context import Context
from balcao.understanding.intents import Guess, decide
from balcao.understanding.models import Models
from balcao.understanding.reader import Reader

ROOT = Path(__file__).parents[1]
SETS = yaml.load(Path(__file__).with_suffix(".yml").read_bytes(), yaml.BaseLoader)
_NOW = datetime.fromisoformat("2027-03-10T15:00:00-03:00")
_OUTCOMES = ("opened", "offered", "left")
_WEIGHT_OF_A_FAR_ONE, _CLUSTERS = 0.15, 768


def business_with(forms: Mapping[str, Any]) -> Business:
    rest = {"fields": {"nome": {"label": "Nome"}}, "team": "recepção"}
    own = {name: {"title": form["title"], "examples": form["examples"], **rest} for name, form in forms.items()}
    return Business.parse_obj(yaml.load((ROOT / "business.yml").read_bytes(), yaml.BaseLoader) | {"forms": own})


def load_models(folder: Path) -> Models:
    with tarfile.open(current_model()) as archive:
        archive.extractall(folder)
    return Models.load(next(folder.rglob("intents.npz")).parent)


def cluster_the_examples() -> None:
    blocks = (
        block for file in sorted(ROOT.glob("data/nlu/*.yml")) for block in yaml.safe_load(file.read_bytes())["nlu"]
    )
    lines = (line[2:] for block in blocks for line in block.get("examples", "").splitlines())
    sentences = sorted({sentence(re.sub(r"\[(.+?)\]\(\w+\)", r"\1", line)) for line in lines})
    encoder = SentenceEncoder.load()
    vectors = np.hstack([encoder.encode(sentences), encoder.encode_early(sentences)])
    clusters = MiniBatchKMeans(_CLUSTERS, init="random", n_init=1, max_iter=5, batch_size=4096, random_state=0)
    centres = np.stack(np.hsplit(clusters.fit(vectors).cluster_centers_, 2))
    np.save(EVERYDAY, np.round(centres / np.abs(centres).max(axis=-1, keepdims=True) * 127).astype(np.int8))


def fit(models: Models) -> None:
    """What is asked of another form, or of none, is far from this one and counts for less."""

    def classify(texts: Any) -> list[Guess]:
        return [decide(models.classify([Statement(text)])[0].intents) for text in texts]

    forms = SETS["tuning"]
    messages = [(text, name, kind) for name, form in forms.items() for kind in ("asks", "near") for text in form[kind]]
    messages += [(text, "", "near") for text in SETS["others"]]
    texts = [text for text, _, _ in messages]
    evidence = Matcher(forms_of(business_with(forms)), classify).evidence(texts, classify(texts))
    rows = [
        (row[:-1], name == own and kind == "asks", 1 if name == own else _WEIGHT_OF_A_FAR_ONE)
        for (_, own, kind), each in zip(messages, evidence, strict=True)
        for name, row in each.items()
    ]
    features, labels, weights = map(np.array, zip(*rows, strict=True))
    model = LogisticRegression(C=30, max_iter=2000).fit(features, labels, weights)
    fitted = zip(EVIDENCE, [*model.coef_[0], *model.intercept_], strict=True)
    CALIBRATION.write_text(json.dumps({name: round(float(weight), 2) for name, weight in fitted}, indent=2) + "\n")


def outcomes(reader: Reader, business: Business, texts: list[str]) -> Iterator[tuple[str, str]]:
    """An offer is made only if no article, price list or catalogue answers the message, which is not tried here."""
    for text in texts:
        acts = reader.read(text, Context(business, _NOW)).message.acts
        jobs = {type(act) for act in acts if isinstance(act, Start | Ask) and act.job}
        yield text, "opened" if Start in jobs else "offered" if jobs else "left"


def report(title: str, found: list[tuple[str, str]], right: str, with_mistakes: bool) -> None:
    counts = Counter(outcome for _, outcome in found)
    print(f"{title} ({len(found)}): " + ", ".join(f"{counts[each]} {each}" for each in _OUTCOMES))
    for text, outcome in found if with_mistakes else ():
        if outcome != right:
            print(f"    {outcome}: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--mistakes", action="store_true", help="those of the held-out forms are never shown")
    parser.add_argument("--cluster", action="store_true", help="before --fit, after large changes to data/nlu")
    options = parser.parse_args()
    if options.cluster:
        cluster_the_examples()
    with tempfile.TemporaryDirectory() as folder:
        models = load_models(Path(folder))
        if options.fit:
            fit(models)
        reader = Reader(models, [module.Reader(Path(folder)) for module in parts("acts").values()], is_a_fact)
        for name in ("tuning", "held_out"):
            for kind, right in (("asks", "opened"), ("near", "left")):
                found = [
                    outcome
                    for key, form in SETS[name].items()
                    for outcome in outcomes(reader, business_with({key: form}), form[kind])
                ]
                report(f"{name}, {kind}", found, right, options.mistakes and name == "tuning")
            elsewhere = [
                outcome
                for key, form in SETS[name].items()
                for other, theirs in SETS[name].items()
                if other != key
                for outcome in outcomes(reader, business_with({key: form}), theirs["asks"][:2])
            ]
            report(f"{name}, asks for a form that is not there", elsewhere, "left", with_mistakes=False)
        rows = map(json.loads, (ROOT / "tests/data/acts-dev.jsonl").read_text("utf-8").splitlines())
        texts = [row["text"] for row in rows if row["scene"] in ("fresh", "answered")]
        four = {name: SETS["tuning"][name] for name in ("achados", "nota", "laudo", "retorno")}
        for title, forms in (("four forms", four), ("all forms", SETS["tuning"] | SETS["held_out"])):
            report(f"acts-dev, {title}", [*outcomes(reader, business_with(forms), texts)], "left", options.mistakes)


if __name__ == "__main__":
    main()
