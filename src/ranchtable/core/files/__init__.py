"""Users' files: reading them, decoding them, and writing them without doing harm."""
