"""A function for each verb, in a file of its name. It takes a `Context` if it uses a save, and returns data."""
