"""`GAME score`, for the games that can score a real table. One module a game."""
