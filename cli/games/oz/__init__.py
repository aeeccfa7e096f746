"""How The Card Game of Oz is shown."""
