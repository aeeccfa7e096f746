"""How Unhappy King Charles! is shown."""
