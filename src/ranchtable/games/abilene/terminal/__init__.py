"""Abilene in the terminal."""
