"""`GAME score`, for the games that can score a real table. A package a game, and here what they share."""
