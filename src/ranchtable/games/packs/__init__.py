"""Content packs: the cards, the trail and the house-rule numbers. docs/packs.md has the format."""
