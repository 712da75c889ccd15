"""The requests that an owner defines in business.yml, and their way to a team or a webhook."""
