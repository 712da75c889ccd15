"""Custom actions for `rasa run actions`: tracker in, events out."""
