"""What every skill's actions stand on: the turn, the guard and the shared form."""
