"""Bots sit in a seat: each gets that seat's perspective and never the true state."""

from ranchtable.bots import abilene, ranch, trail
from ranchtable.bots.catalogue import Bot, make
from ranchtable.bots.search.playbook import register

__all__ = ["Bot", "make"]

register(abilene.PLAYBOOK, trail.PLAYBOOK, ranch.PLAYBOOK)
