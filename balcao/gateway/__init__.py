"""The process on a worker's port. It stores and acknowledges webhooks, and passes every other request to Rasa.

In Rasa's process a webhook would wait for the interpreter, behind every turn under way. `rasa run` has no gateway, and
serves these same routes by itself.
"""
