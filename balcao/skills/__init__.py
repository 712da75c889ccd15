"""The one list of skills. Each is a folder here, and a switch under `skills` in business.yml."""

SKILLS = ("suites", "registration", "store", "experiences")  # in the order of the menu
