"""What writes the project's generated files. `python -m scripts.reference` writes them all."""
