"""A running table: its one writer, and the seats, devices and bots at it."""
