"""Hybrid search with a calibrated confidence."""
