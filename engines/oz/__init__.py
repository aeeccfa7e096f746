"""The Card Game of Oz: the duel, and the solitaire game against Frank."""
