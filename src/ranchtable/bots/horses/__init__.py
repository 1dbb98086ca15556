"""What the bots of the games with horses share."""
