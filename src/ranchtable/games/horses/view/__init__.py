"""What the views of the games with horses share."""
