"""All tables of a server: founding, finding, exporting and deleting them."""
