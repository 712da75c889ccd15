"""A PDF in the order that a person reads it, whatever the order in which it was drawn."""

from balcao.knowledge.reading.pdf.document import read_pdf

__all__ = ["read_pdf"]
