"""Have the two pretrained models on this machine, and show their download."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from balcao.cli.progress import Stand, showing
from balcao.knowledge.search.ranker import prepare_ranker
from balcao.language.pretrained import ENCODER, RANKER, Pretrained, converted_model

_MEGABYTES = {ENCODER: 479, RANKER: 487}


def prepare_pretrained() -> Path:
    """Gives the encoder's folder."""
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"  # its own would be drawn over ours
    with showing(partial(download_of, ENCODER)):
        encoder = converted_model(ENCODER)
    with showing(partial(download_of, RANKER)):
        prepare_ranker()
    return encoder


def download_of(model: Pretrained) -> Stand:
    """Goes by what has arrived in Hugging Face's cache, whichever process is fetching it."""
    from huggingface_hub.constants import HF_HUB_CACHE

    which = f"o modelo de linguagem {list(_MEGABYTES).index(model) + 1} de {len(_MEGABYTES)}"
    arrived, whole = 0, _MEGABYTES[model]
    for file in Path(HF_HUB_CACHE, f"models--{model.name.replace('/', '--')}", "blobs").glob("*"):
        with suppress(FileNotFoundError):  # it is renamed when it is complete
            arrived += file.stat().st_size
    if os.environ.get(model.variable) or (megabytes := arrived // 10**6) >= whole:
        return Stand(f"Convertendo {which}", 0.99)
    return Stand(f"Baixando {which}", megabytes / whole, f"{megabytes} de {whole} MB")
