"""Local stand-ins for the outside APIs. Nothing on the production path imports this."""
