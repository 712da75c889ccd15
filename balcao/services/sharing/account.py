"""One account's corner of what is shared, so that several businesses can use the same Redis."""

from __future__ import annotations

import base64
import hashlib
import hmac
import json

from cryptography.fernet import Fernet, InvalidToken

from balcao.services.sharing.link import Shared


class Account:
    """`identity` is what the service counts calls by. Only its digest shows in a key's name."""

    def __init__(self, shared: Shared | None, service: str, *identity: object) -> None:
        self.shared = shared or Shared()
        self._prefix = f"balcao:{service}:{digest(json.dumps(identity))}"

    def key(self, name: str) -> str:
        return f"{self._prefix}:{name}"


class Seal:
    """Encrypts and signs with a key made from a secret that is not stored beside it."""

    def __init__(self, secret: str) -> None:
        key = hmac.digest(secret.encode(errors="replace"), b"balcao: kept in Redis", "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(key))

    def close(self, text: str) -> bytes:
        return self._fernet.encrypt(text.encode())

    def open(self, sealed: bytes | None) -> str | None:
        """None for what was sealed with another secret."""
        try:
            return self._fernet.decrypt(sealed or b"").decode()
        except InvalidToken:
            return None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
