"""Products and orders of a Nuvemshop store."""
