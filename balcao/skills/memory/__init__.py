"""What is remembered of a customer from one conversation to the next."""
