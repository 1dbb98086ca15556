"""How bots play Fantasy Ranch: rules of thumb, features to judge by, and their weights."""
