"""Reading customers' messages, free of Rasa."""
