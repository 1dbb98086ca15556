"""Bots sit in a seat: each gets that seat's perspective and never the true state."""

from ranchtable.bots.catalogue import Bot, make

__all__ = ["Bot", "make"]
