"""What the games with horses share in the terminal."""
