"""Suzie-Q on the command line."""
