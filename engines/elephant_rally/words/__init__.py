"""The game in plain English: what `describe` says, and phrases that the rules and the board share."""
