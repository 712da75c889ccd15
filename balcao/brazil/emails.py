"""E-mail addresses, as customers type them."""

from __future__ import annotations

import re

from email_validator import EmailNotValidError, validate_email

ATTEMPT = re.compile(r"(?<![\w.+%'-])[\w.+%-][\w.+%'-]{0,99}@[\w.@-]{0,255}")  # also matches a broken "ana@"
_PLACEHOLDER = re.compile(
    r"(?:.+@(?:.+\.)?(?:example|exemplo|teste?|dominio|seudominio|domain)\.[a-z.]+"
    r"|(?:e-?mail|seu\.?e?-?mail|seu|meu\.?e?-?mail|nome|seunome|cliente|usuario|fulano|teste|naotenho|sem\.?email)"
    r"@(?:e-?mail|provedor|cliente|naotenho|sememail)\.[a-z.]+)"
)


def attempts_in(text: str) -> list[str]:
    """Whatever was meant as an address, valid or not."""
    return [match[0].rstrip(".-") for match in ATTEMPT.finditer(text)]


def valid_email(written: str) -> str | None:
    """In lower case, or None if it is malformed or a placeholder such as those at example.com."""
    try:
        address = validate_email(written.strip(), check_deliverability=False, allow_smtputf8=False).normalized.lower()
    except EmailNotValidError:
        return None
    return None if _PLACEHOLDER.fullmatch(address) else address
