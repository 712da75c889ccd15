"""The rules of each job that the attendant does, free of Rasa."""
