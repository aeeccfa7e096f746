"""Suzie-Q, republished as The Number. Rule numbers refer to rules.md."""
