"""Balcão: a WhatsApp attendant for Brazilian businesses."""
