"""Digests of CPFs, phones and e-mails. There are few enough of those to try them all, so each digest is keyed.

The key is the token of the service that has the same data in the clear. It is in `.env` and never in the database or a
backup, and every worker has it already.
"""

from __future__ import annotations

import hmac

from pydantic import SecretStr


def keyed_digest(token: SecretStr, text: str) -> str:
    key = hmac.digest(token.get_secret_value().encode(), b"balcao: digests", "sha256")
    return hmac.digest(key, text.encode(errors="replace"), "sha256").hex()
