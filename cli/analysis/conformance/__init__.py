"""What must hold of every game, checked while bots play it. `turnpipe GAME verify` runs it."""
