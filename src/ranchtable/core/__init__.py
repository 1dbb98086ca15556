"""What every game is made of: Game, State, steps, perspectives and records."""
