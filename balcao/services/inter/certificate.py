"""When the integration's certificate stops working. Inter's last a year."""

from __future__ import annotations

from datetime import datetime

from cryptography import x509

from balcao.errors import ConfigurationError
from balcao.services.inter.settings import InterSettings


def certificate_expiry(settings: InterSettings) -> datetime | None:
    """None where no certificate is used, which is only on loopback."""
    if settings.certificate is None or not settings.base_url.startswith("https://"):
        return None
    try:
        return x509.load_pem_x509_certificate(settings.certificate.expanduser().read_bytes()).not_valid_after_utc
    except (OSError, ValueError):
        raise ConfigurationError(settings.advice("certificate", "o arquivo não é um certificado")) from None
