"""Each game's own presentation and commands, in a package named after it."""
