"""Measurements of Balcão against public labelled data."""
