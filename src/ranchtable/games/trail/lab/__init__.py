"""What simulations and learning environments need to know of the Trail Ride."""
