"""A stand-in for a Chatwoot account with one WhatsApp inbox, as an Agent Bot sees it."""
