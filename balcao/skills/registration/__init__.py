"""Registering a customer: reading and checking their data, and sending it to HubSpot and eGestor."""
