"""A whole small game: a die, a private draw, a reaction, a pack, an automaton and two rules versions."""
