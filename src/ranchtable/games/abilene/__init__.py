"""Abilene: cattle drives, rustling and bluffing. The ids A1 to A28 are the rulebook's."""
