"""Turns a BERT or RoBERTa checkpoint in safetensors into a CTranslate2 int8 model. Run as `python -m`."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors import safe_open

from balcao.language.pretrained import EARLY_MODEL, HEAD

EARLY_LAYERS = 3
FIRST_ROBERTA_POSITION = 2
PORTUGUESE_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyzáàâãçéêíóôõúü")


def convert(source: Path, target: Path, is_a_ranker: bool) -> None:
    """CTranslate2 returns only the last layer. An encoder's early layers and a ranker's head are saved apart."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    kept = _prune(tokenizer)
    weights: Any = safe_open(source / "model.safetensors", "np")  # type: ignore[no-untyped-call]

    def of_roberta(name: str) -> Any:
        return weights.get_tensor(f"roberta.{name}")[FIRST_ROBERTA_POSITION if "position_" in name else 0 :]

    models = {target: config["num_hidden_layers"]} | ({} if is_a_ranker else {target / EARLY_MODEL: EARLY_LAYERS})
    for folder, layers in models.items():
        spec = _spec(layers, config["num_attention_heads"], of_roberta if is_a_ranker else weights.get_tensor, kept)
        spec.register_vocabulary([piece for piece, _ in tokenizer["model"]["vocab"]])
        spec.config.unk_token = "<unk>"
        spec.config.layer_norm_epsilon = config["layer_norm_eps"]
        spec.validate()
        spec.optimize(quantization="int8")
        folder.mkdir()
        spec.save(str(folder))
    if is_a_ranker:
        parts = (f"{layer}.{part}" for layer in ("dense", "out_proj") for part in ("weight", "bias"))
        np.savez(target / HEAD, **{part: weights.get_tensor(f"classifier.{part}") for part in parts})
    (target / "tokenizer.json").write_text(json.dumps(tokenizer), encoding="utf-8")


def _prune(tokenizer: dict[str, Any]) -> list[int]:
    """Drops the pieces that no Portuguese text can hold. They are most of the model's memory."""
    vocabulary = tokenizer["model"]["vocab"]
    kept = [row for row, (piece, _) in enumerate(vocabulary) if _can_occur(piece)]
    tokenizer["model"]["vocab"] = [vocabulary[row] for row in kept]
    for token in tokenizer["added_tokens"]:
        token["id"] = kept.index(token["id"])
    return kept


def _can_occur(piece: str) -> bool:
    return len(piece) == 1 or all(letter in PORTUGUESE_LETTERS for letter in piece.lower() if letter.isalpha())


def _spec(layers: int, heads: int, tensor: Callable[[str], Any], kept: list[int]) -> Any:
    def load(layer: Any, *names: str, into: tuple[str, str] = ("weight", "bias")) -> None:
        for attribute, part in zip(into, ("weight", "bias"), strict=True):
            setattr(layer, attribute, np.concatenate([tensor(f"{name}.{part}") for name in names]))

    norm = ("gamma", "beta")
    encoder = transformer_spec.TransformerEncoderSpec(
        layers,
        heads,
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = tensor("embeddings.word_embeddings.weight")[kept]
    encoder.embeddings[1].weight = tensor("embeddings.token_type_embeddings.weight")
    encoder.position_encodings.encodings = tensor("embeddings.position_embeddings.weight")
    load(encoder.layernorm_embedding, "embeddings.LayerNorm", into=norm)
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        attention = layer.self_attention
        load(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        load(attention.linear[1], f"{at}.attention.output.dense")
        load(attention.layer_norm, f"{at}.attention.output.LayerNorm", into=norm)
        load(layer.ffn.linear_0, f"{at}.intermediate.dense")
        load(layer.ffn.linear_1, f"{at}.output.dense")
        load(layer.ffn.layer_norm, f"{at}.output.LayerNorm", into=norm)
    return transformer_spec.TransformerEncoderModelSpec(encoder)


if __name__ == "__main__":
    convert(Path(sys.argv[2]), Path(sys.argv[3]), is_a_ranker=sys.argv[1] == "ranker")
