"""Checks of a project and of the services that it uses. They only read; a change is an offer."""
