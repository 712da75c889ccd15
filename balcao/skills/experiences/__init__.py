"""Finding and booking iFriend experiences."""
