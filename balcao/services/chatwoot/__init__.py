"""Chatwoot's Agent Bot interface: its events, its calls, and what it does to text."""
