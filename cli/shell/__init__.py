"""The command line: from argv and the standard streams to a verb, and back."""
