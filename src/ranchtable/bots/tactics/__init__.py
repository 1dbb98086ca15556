"""For each game, what the search needs of it: a playout policy, and the features to judge by."""
