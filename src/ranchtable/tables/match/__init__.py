"""A game as people play it, with no input or output: its journal, screens and replays."""
