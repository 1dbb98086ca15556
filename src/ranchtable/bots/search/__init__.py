"""One search for all games, over worlds that are sampled from what a seat knows."""
