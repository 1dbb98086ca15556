"""The files of a pack that belong to Fantasy Ranch."""
