"""A Chatwoot Agent Bot on the shared path."""
