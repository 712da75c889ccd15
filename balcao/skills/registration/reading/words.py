"""The labels of a registration's fields, and the words that are no part of a place. All folded."""

from __future__ import annotations

from balcao.brazil.people import PARTICLES
from balcao.fields.words import CODE_LABELS, TALK
from balcao.skills.registration.draft import Field

LABELS: dict[Field, str] = {
    "name": r"nome(?: completo| d[ae] empresa| del[ae])?|razao social",
    "email": CODE_LABELS["email"],
    "document": CODE_LABELS["document"],
    "phone": CODE_LABELS["phone"],
    "address": r"endereco(?: completo)?|enderco|logradouro|end",
    "city": r"cidade ?(?:/|e|-) ?(?:uf|estado)|cidade|municipio",
    "state": r"estado|uf",
    "cep": CODE_LABELS["cep"],
}
ANY_LABEL = "|".join(LABELS.values())
_ALSO_IN_PLACES = {"sao", "nova", "novo", "boa", "bom", "nossa", "senhora", "dona", "brasil", "se", "rs", "to"}
NOT_IN_PLACES = TALK - _ALSO_IN_PLACES - PARTICLES
