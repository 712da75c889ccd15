"""A seeded generator of pasted registrations: orders, separators, labels, case and masks."""

from __future__ import annotations

import random
from collections.abc import Iterator

from balcao.brazil.documents import format_document, valid_document
from balcao.brazil.text import fold

Paste = tuple[str, dict[str, str]]

_GIVEN = "Ana|João Pedro|Maria de Fátima|Luís|Vitória|Cláudio|Bárbara|Téo|Kelvyn|Jucélia|Wanderléia|Mariana|Ítalo"
_FAMILY = "Prado|dos Santos|Oliveira Castro|Nascimento|da Silva Pessoa|Zanotto|D'Ávila|Kowalski|Lima|Barbosa Neto"
_COMPANIES = "Sol Poente Ltda|Padaria Dois Irmãos|Agro Vale Verde S/A|Bom Grão Comércio de Cereais Ltda"
_STREETS = (
    "Rua das Acácias|Av. Brasil|Rua 7 de Setembro|Travessa São José|Avenida Rio de Janeiro|Rua Pará|Praça da Sé"
    "|R. Maria Antônia|Alameda Santos|Estrada do Campo Limpo|Rua XV de Novembro|Av Dr. Paulo Lima|Rua Cerro Corá"
)
_PLACES = [
    ("Curitiba", "PR", "Paraná", "80"), ("São Paulo", "SP", "São Paulo", "01"), ("Belém", "PA", "Pará", "66"),
    ("Santos", "SP", "São Paulo", "11"), ("João Pessoa", "PB", "Paraíba", "58"), ("Aracaju", "SE", "Sergipe", "49"),
    ("Palmas", "TO", "Tocantins", "77"), ("Sorriso", "MT", "Mato Grosso", "78"), ("Macapá", "AP", "Amapá", "689"),
    ("Dourados", "MS", "Mato Grosso do Sul", "79"), ("Juiz de Fora", "MG", "Minas Gerais", "36"),
    ("Vila Velha", "ES", "Espírito Santo", "29"), ("Santa Bárbara d'Oeste", "SP", "São Paulo", "13"),
    ("Niterói", "RJ", "Rio de Janeiro", "24"), ("São Luís", "MA", "Maranhão", "65"), ("Santarém", "PA", "Pará", "68"),
]  # fmt: skip
_LABELS = {
    "name": "Nome|Nome completo", "email": "E-mail|Email", "document": "CPF/CNPJ|Documento", "cep": "CEP",
    "phone": "Telefone|Cel|WhatsApp", "address": "Endereço|End", "city": "Cidade", "state": "Estado|UF",
}  # fmt: skip


def pastes(seed: int, count: int) -> Iterator[Paste]:
    """Each text, with the value that each of its fields should be read as."""
    chance = random.Random(seed)
    for _ in range(count):
        yield _paste(chance)


def _paste(chance: random.Random) -> Paste:
    def one(options: str) -> str:
        return chance.choice(options.split("|"))

    def digits(count: int, alphabet: str = "0123456789") -> str:
        return "".join(chance.choices(alphabet, k=count))

    is_company = chance.random() < 0.25
    body = digits(8, one("0123456789|0123456789ABCXYZ")) + "0001" if is_company else digits(9)
    document = next(filter(None, (valid_document(f"{body}{check:02}") for check in range(100))))
    city, state, state_name, region = chance.choice(_PLACES)
    cep, area, mobile = (region + "1" + digits(7))[:8], one("11|21|41|55|91|65"), one("98|99|97") + digits(7)
    street, number = one(_STREETS), str(chance.randint(1, 4000))
    truth = {
        "name": one(_COMPANIES) if is_company else f"{one(_GIVEN)} {one(_FAMILY)}",
        "email": f"{one('ana.p|jp_88|contato|m-fatima|rua12')}@{one('caixademo.com.br|correio.net')}",
        "document": document, "phone": f"55{area}{mobile}", "address": f"{street} {number}",
        "city": city, "state": state, "cep": cep,
    }  # fmt: skip
    written = truth | {
        "document": one(f"{document}|{format_document(document)}"),
        "phone": one(
            f"{area}{mobile}|({area}) {mobile[:5]}-{mobile[5:]}|{area} {mobile}|+55 {area} {mobile[:5]} {mobile[5:]}"
        ),
        "address": f"{street}{one(', | |, nº ')}{number}{one('|||, ap 32| casa 2| - fundos| apto 101 bloco B')}",
        "state": one(f"{state}|{state_name}"),
        "cep": one(f"{cep}|{cep[:5]}-{cep[5:]}|{cep[:2]}.{cep[2:5]}-{cep[5:]}"),
    }
    if chance.random() < 0.4:
        del written["phone"], truth["phone"]
    after_label = one(": |: | | - |||")
    parts = {
        field: (one(_LABELS[field]) + after_label if after_label else "") + value for field, value in written.items()
    }
    if not after_label and chance.random() < 0.7:
        parts["city"] += one("/| - |, | ") + parts.pop("state")
    order = list(parts.values())
    if chance.random() < 0.6:
        chance.shuffle(order)
    text = one("\n|\n|, |; | | / ").join(order)
    return chance.choice([text, text, text.lower(), text.upper(), fold(text)]), truth
