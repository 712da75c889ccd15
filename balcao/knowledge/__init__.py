"""Answers from the owner's articles: read, search, answer, check. `base.KnowledgeBase` is the way in."""
