"""Taps and waiting, counted by playing whole games through the page."""
