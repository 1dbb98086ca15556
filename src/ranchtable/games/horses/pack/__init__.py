"""The horse cards in a pack, and the words that describe them."""
