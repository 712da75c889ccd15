"""From a provider's webhook to its API, by way of the inbox and the outbox. Nothing here knows of Rasa."""
