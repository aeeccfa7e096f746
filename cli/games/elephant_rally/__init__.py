"""How Elephant Rally is shown."""
