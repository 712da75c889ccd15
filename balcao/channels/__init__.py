"""Rasa input channels, named in credentials.yml, around one shared message path."""
