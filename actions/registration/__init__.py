"""The registration form, and sending what it collected."""
