"""The results of `replay`, `simulate` and their like, as text."""
