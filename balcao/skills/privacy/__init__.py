"""Showing, exporting, erasing and purging what is kept about a customer, as the LGPD asks."""
