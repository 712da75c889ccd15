"""A stand-in for Banco Inter's Pix API."""
