"""What the lab counts and observes in every game with horses."""
