"""A stand-in for the WhatsApp Cloud API."""
