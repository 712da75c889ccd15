"""The store: finding products, and the form that looks up an order."""
