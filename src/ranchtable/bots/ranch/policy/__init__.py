"""Rules of thumb for Fantasy Ranch, for the heuristic bot and the search's playouts."""
