"""The one Rasa form behind all of the owner's forms, and sending what it collected."""
