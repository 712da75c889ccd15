"""The owner's files as articles."""

from balcao.knowledge.reading.files import read_articles
from balcao.knowledge.reading.folder import Fault, Folder

__all__ = ["Fault", "Folder", "read_articles"]
