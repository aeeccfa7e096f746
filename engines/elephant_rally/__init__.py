"""Elephant Rally: a race with pushing and dirty tricks."""
