"""What ties an owner's form to the rows of a price table: only the words that both happen to use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from balcao.brazil.text import fold
from balcao.knowledge.search.terms import terms
from balcao.skills.forms.config import OwnForm
from balcao.skills.forms.draft import Draft
from balcao.skills.forms.reading.texts import asks_for_the_service, asks_what_it_is_called, is_an_address


def form_for(rows: Sequence[str], forms: Mapping[str, OwnForm]) -> str | None:
    """The only form whose title or options have the word that each row starts with: "Vacina V10".

    Failing that, the only one that asks which service is wanted.
    """
    heads = {head for row in rows for head in terms(row)[:1]}
    named = {
        name: set(terms(" ".join([form.title, *(each for field in form.fields.values() for each in field.options)])))
        for name, form in forms.items()
    }
    fitting = [name for name, words in named.items() if heads and heads <= words]
    fitting = fitting or [
        name for name, form in forms.items() if rows and any(map(asks_for_the_service, form.fields.values()))
    ]
    return fitting[0] if len(fitting) == 1 else None


def as_an_answer(row: str, form: OwnForm) -> str:
    """A row that starts with a free text's label is that text: "Ração: Golden 15 kg". Another is the service."""
    labels = (field.label for field in form.fields.values() if field.kind == "text")
    label = next((each for each in labels if fold(row).startswith(f"{fold(each)} ")), None)
    service = next(filter(asks_for_the_service, form.fields.values()), None)
    return f"{label}: {row[len(label) + 1 :]}" if label else f"{service.label}: {row}" if service else row


def what_is_ordered(draft: Draft) -> str:
    """The values that may name a row. A dog called Golden is no dog food."""
    fields = ((draft.fields[key], value) for key, value in draft.values.items())
    return " ".join(
        value
        for field, value in fields
        if field.kind == "choice"
        or (field.kind == "text" and not (asks_what_it_is_called(field) or is_an_address(field)))
    )
