"""The fields that an owner defines in business.yml, and how their values are read from a message."""
