"""The WhatsApp Cloud API: its webhook, its calls and its error codes."""
