"""Finding and booking an iFriend experience."""
