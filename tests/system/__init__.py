"""A package, so that its demo stops when its last test ends."""
