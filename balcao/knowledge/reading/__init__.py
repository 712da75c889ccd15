"""The owner's files as articles."""

from balcao.knowledge.reading.files import read_articles
from balcao.knowledge.reading.folder import Folder

__all__ = ["Folder", "read_articles"]
