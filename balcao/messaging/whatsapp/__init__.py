"""The WhatsApp Cloud API on the shared path."""
