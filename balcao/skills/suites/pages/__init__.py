"""Pages that this skill adds to the desk."""
