"""The verbs, each written once for every game. A docstring is the help page, and ends with its examples."""
