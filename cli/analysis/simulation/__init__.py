"""Bots playing many games."""
