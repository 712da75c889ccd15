"""`balcao wording`: the sentences that an owner may reword, as lines to paste into business.yml."""

from __future__ import annotations

import argparse
import json

from balcao.brazil.text import fold
from balcao.business import read_business
from balcao.errors import ConfigurationError
from balcao.settings import Settings
from balcao.wording import Wording


def sentences(options: argparse.Namespace) -> None:
    settings = Settings.load()
    business = read_business(settings.business)
    if not settings.domain.is_file():
        raise ConfigurationError(f"Não achei {settings.domain}. Rode o comando na pasta do projeto.")
    say = Wording.load(settings.domain).of(lambda: business)
    sought = fold(" ".join(options.words))
    lines = [_line(say, name, response) for name, response in say.for_customers().items()]
    if not (found := [line for line in lines if sought in fold(line)]):
        raise ConfigurationError("Nenhuma frase tem essas palavras. Procure por um trecho menor.")
    print("# Copie para o business.yml só as que mudar. {assistant}, {business} e {of_the_business} valem em todas.")
    print("wording:", *found, sep="\n")


def _line(say: Wording, name: str, response: str) -> str:
    variants = say.variants(response)
    written = json.dumps(variants if len(variants) > 1 else variants[0], ensure_ascii=False)
    placeholders = " ".join(f"{{{each}}}" for each in say.placeholders(response))
    return f"  {name}: {written}" + (f"  # {placeholders}" if placeholders else "")
