"""A package, so that its bot stops when its last test ends."""
