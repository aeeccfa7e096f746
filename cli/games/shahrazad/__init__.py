"""Shahrazad on the command line."""
