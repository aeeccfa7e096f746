"""Shahrazad. Rule numbers refer to rules.md."""
