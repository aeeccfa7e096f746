"""Saves, move logs and packs, as bytes and text."""
