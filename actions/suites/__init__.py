"""Booking a suite and paying for it."""
