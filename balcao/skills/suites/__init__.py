"""Booking a suite: from the customer's words to a draft, a quote, a hold and a paid Pix."""
