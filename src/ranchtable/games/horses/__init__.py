"""What the Trail Ride and Fantasy Ranch share: cards, the display, shows, friendship and packs."""
