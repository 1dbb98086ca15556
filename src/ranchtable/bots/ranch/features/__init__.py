"""The numbers by which the search judges a position of Fantasy Ranch."""
