"""The owner's and the staff's web pages."""
