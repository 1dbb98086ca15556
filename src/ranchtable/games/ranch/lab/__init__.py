"""What simulations and learning environments need to know of Fantasy Ranch."""
