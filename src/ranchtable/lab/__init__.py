"""The designer's lab: bots play many games, and figures come out. docs/lab.md describes it."""

from ranchtable.lab.simulation import Results, simulate

__all__ = ["Results", "simulate"]
