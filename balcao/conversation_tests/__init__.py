"""The owner's own test conversations: reading them, and playing them against a demo."""
