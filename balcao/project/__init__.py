"""An owner's project folder: making one, and keeping its Rasa files in step with the installed Balcão."""
