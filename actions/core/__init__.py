"""What every skill's actions stand on: the turn, the guard, and what a skill's form must offer."""
