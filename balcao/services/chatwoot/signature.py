"""Whether a webhook comes from our Chatwoot."""

from __future__ import annotations

import hmac
import re
from collections.abc import Mapping
from datetime import datetime, timedelta, timezone

from balcao.clock import Clock, age_of
from balcao.services.chatwoot.settings import ChatwootSettings
from balcao.services.settings import is_secret

TOLERANCE = timedelta(minutes=5)


def is_genuine(
    settings: ChatwootSettings, clock: Clock, body: bytes, headers: Mapping[str, str], url_secret: str
) -> bool:
    """Older servers sign nothing, and are known by the secret in their URL."""
    if is_secret(url_secret, settings.url_secret):
        return True
    timestamp = headers.get("X-Chatwoot-Timestamp", "")
    if settings.secret is None or not re.fullmatch("[0-9]{1,11}", timestamp):
        return False
    digest = hmac.new(settings.secret.get_secret_value().encode(), f"{timestamp}.".encode() + body, "sha256")
    given = headers.get("X-Chatwoot-Signature", "").encode(errors="replace")
    is_recent = abs(age_of(datetime.fromtimestamp(int(timestamp), timezone.utc), clock)) <= TOLERANCE
    return hmac.compare_digest(given, f"sha256={digest.hexdigest()}".encode()) and is_recent
