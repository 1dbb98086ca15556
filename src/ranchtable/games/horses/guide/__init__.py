"""What the guided first games with horses share."""
