"""Unhappy King Charles!: the English Civil War, for two. Rule numbers cite `rules.md`."""
