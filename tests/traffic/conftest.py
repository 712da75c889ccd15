from tests.handoff.conftest import app, chatwoot, line, servers, whatsapp

__all__ = ["app", "chatwoot", "line", "servers", "whatsapp"]
