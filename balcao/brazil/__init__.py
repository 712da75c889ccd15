"""Pure functions for Brazilian dates, money and Pix codes. Imports nothing else of ours."""
