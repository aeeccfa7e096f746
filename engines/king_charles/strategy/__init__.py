"""How the bots judge a position. Nothing here is a rule, and no plain move loads it."""
