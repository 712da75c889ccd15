"""A module of routes for each part of the desk."""
