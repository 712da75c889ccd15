"""`balcao knowledge sync`: a Chatwoot help centre into the knowledge folder."""

from __future__ import annotations

import argparse
import asyncio
import os

from balcao.errors import BalcaoError, ConfigurationError
from balcao.knowledge.importing import Changes, import_articles
from balcao.services.help_centre import HelpCentreSettings, published_articles
from balcao.settings import Settings


def sync(options: argparse.Namespace) -> None:
    flags = {"CHATWOOT_BASE_URL": options.url, "CHATWOOT_PORTAL": options.portal, "CHATWOOT_LOCALE": options.locale}
    os.environ.update({name: value for name, value in flags.items() if value is not None})
    settings, help_centre = Settings.load(), HelpCentreSettings.load()
    folder = options.knowledge or settings.knowledge
    if not folder.is_dir():
        raise ConfigurationError(f"A pasta de artigos {folder} não existe.")
    try:
        articles = asyncio.run(published_articles(help_centre))
        changes = import_articles(articles, help_centre.origin, folder)
    except BalcaoError as error:
        raise BalcaoError(f"{error}. Nada foi alterado.") from None
    _report(changes)
    if not articles:
        print(f"Não há artigos publicados em {help_centre.origin}.")


def _report(changes: Changes) -> None:
    listed = {
        "Novo": changes.added,
        "Alterado": changes.changed,
        "Removido": changes.removed,
        "Sem texto, ignorado": changes.textless,
    }
    for label, titles in listed.items():
        for title in titles:
            print(f"{label}: {title}")
    print(
        f"Novos: {len(changes.added)}. Alterados: {len(changes.changed)}. "
        f"Removidos: {len(changes.removed)}. Sem mudança: {len(changes.kept)}."
    )
