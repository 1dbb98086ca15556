"""Reads, checks and exports a pack, whatever files the games have registered for it."""
