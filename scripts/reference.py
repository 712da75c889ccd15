"""Write business.schema.json and docs/referencia.md from the models: `python -m scripts.reference`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseSettings

from balcao.desk.settings import DeskSettings
from balcao.services import llm
from balcao.services.cep import CepSettings
from balcao.services.chatwoot.contacts import ContactSettings
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.egestor import EGestorSettings
from balcao.services.form_webhook import FormWebhookSettings
from balcao.services.help_centre import HelpCentreSettings
from balcao.services.hubspot import HubSpotSettings
from balcao.services.ifriend.assumed import Assumed
from balcao.services.ifriend.settings import IFriendSettings
from balcao.services.inter.settings import InterSettings
from balcao.services.nuvemshop.settings import NuvemshopSettings
from balcao.services.settings import SECURE_ADDRESS
from balcao.services.staff_webhook import StaffSettings
from balcao.services.transcription import TranscriptionSettings
from balcao.services.whatsapp.settings import WhatsAppSettings
from balcao.settings import Settings
from scripts.business_schema import Schema, business_schema, explained, is_required, written_default

ROOT = Path(__file__).parents[1]

SETTINGS: dict[str, list[type[BaseSettings]]] = {
    "Balcão": [DeskSettings, Settings],
    "WhatsApp": [WhatsAppSettings],
    "Chatwoot": [ChatwootSettings, ContactSettings, HelpCentreSettings],
    "Banco Inter": [InterSettings],
    "Nuvemshop": [NuvemshopSettings],
    "Cadastro": [HubSpotSettings, EGestorSettings, CepSettings],
    "Webhooks": [StaffSettings, FormWebhookSettings],
    "Áudios e modelo de linguagem": [TranscriptionSettings],
    "Docker Compose": [],
    "iFriend": [IFriendSettings],
}
_WITHOUT_A_CLASS = {
    "Balcão": {
        "BALCAO_ENV_FILE": "outro arquivo no lugar do .env",
        "BALCAO_LOG_STDOUT": "true para repetir os logs na saída padrão",
        "BALCAO_ENCODER": "a pasta do codificador de frases, numa máquina que não pode baixá-lo",
        "BALCAO_RANKER": "o mesmo, para o modelo que ordena as respostas",
    },
    "Áudios e modelo de linguagem": llm.WHAT_TO_WRITE,
    "Docker Compose": {
        "WEBHOOKS_DOMAIN": "o domínio dos webhooks, que também completa o endereço dos calendários exportados",
        "DESK_DOMAIN": "o domínio do painel",
        "POSTGRES_PASSWORD": "uma senha nova",
        "REDIS_PASSWORD": "outra senha nova",
        "BALCAO_SOURCE": "a pasta ou o endereço git do código, fora de um clone",
    },
}

_PAGE = """\
<!-- Gerado por `python -m scripts.reference`. Edite os modelos, e não esta página. -->
# Referência

O que escrever em cada chave do `business.yml` e em cada [variável](#variáveis) do `.env`. Entre parênteses está o valor
padrão, e ✱ marca o que é obrigatório quando se usa aquela parte. O [guia](guia.md) tem os exemplos.

## business.yml

O arquivo é UTF-8 ou UTF-16. Um preço pode ser `60`, `60.00` ou `"R$ 1.234,56"`, e `1.200` é mil e duzentos. Dentro de
`{{ }}` ou `[ ]`, um texto com vírgula ou interrogação precisa de aspas. Editores com suporte a YAML completam e
conferem as chaves pelo `business.schema.json`, se o arquivo começar por
`# yaml-language-server: $schema=business.schema.json`.

{keys}

## Variáveis

O que já está no ambiente vale mais que o `.env`. Todo endereço de serviço começa por `https://`; `http://` só vale
para a própria máquina.

{variables}

As chaves de `IFRIEND_ASSUMED`, em que um ponto desce um nível na resposta: {assumed}.
"""
_SAID_ONCE = re.compile(rf",? {re.escape(SECURE_ADDRESS)}|, ou deixe em branco|, ou false(?=\.)|,? com recuo")


def generated() -> dict[Path, str]:
    schema = business_schema()
    page = _PAGE.format(keys=_keys(schema), variables=_variables(), assumed=_assumed())
    return {
        ROOT / "business.schema.json": json.dumps(schema, ensure_ascii=False, indent=1) + "\n",
        ROOT / "docs/referencia.md": page,
    }


def _keys(schema: Schema) -> str:
    """The keys that hold a plain value, and then a heading for each that holds more keys."""
    plain, sections, seen = [], [], list[Any]()
    for name, key in schema["properties"].items():
        if inner := _section_in(key):
            about = _tidy(key["description"])
            sections.append("\n".join([f"### {name}", "", about[0].upper() + about[1:], "", *_items(inner, seen)]))
        else:
            plain.append(_item(name, key["description"], key.get("default"), is_needed=False))
    return "\n\n".join(["\n".join(plain), *sections])


def _items(section: Schema, seen: list[Any], indent: str = "") -> Iterator[str]:
    for name, key in section["properties"].items():
        yield indent + _item(name, key["description"], key.get("default"), name in section.get("required", ()))
        if (inner := _section_in(key)) and inner not in seen:
            seen.append(inner)
            yield from _items(inner, seen, indent + "  ")


def _section_in(schema: Any) -> Schema | None:
    """The keys under this one, through any list or mapping of them."""
    if not isinstance(schema, dict):
        return None
    if "properties" in schema:
        return schema
    within = [*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")]
    return next(filter(None, map(_section_in, within)), None)


def _variables() -> str:
    groups = []
    for title, classes in SETTINGS.items():
        items: dict[str, str] = {}
        for field in (field for each in classes for field in each.__fields__.values()):
            if field.field_info.description:  # the others pass between Balcão's own processes
                name = next(iter(field.field_info.extra["env_names"])).upper()
                items.setdefault(name, _item(name, explained(field), written_default(field), is_required(field)))
        others = [_item(name, f"{what}.", None, False) for name, what in _WITHOUT_A_CLASS.get(title, {}).items()]
        groups.append("\n".join([f"### {title}", "", *items.values(), *others]))
    return "\n\n".join(groups)


def _assumed() -> str:
    return ", ".join(
        f"`{name}`" + ("" if field.default == name else f" ({field.default.strip()})")
        for name, field in Assumed.__fields__.items()
    )


def _item(name: str, description: str, default: Any, is_needed: bool) -> str:
    shown = json.dumps(default, ensure_ascii=False).replace('"', "")
    what = _tidy(description).replace(f", como {shown}.", ".")
    return f"- `{name}`{'✱' * is_needed}{'' if default is None else f' ({shown})'}: {what}"


def _tidy(description: str) -> str:
    """Without the advice that the page gives once, and with nothing that Markdown would read."""
    return re.sub(r"([*<])", r"\\\1", _SAID_ONCE.sub("", description))


if __name__ == "__main__":
    for file, text in generated().items():
        file.write_text(text, "utf-8")
