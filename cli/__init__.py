"""The commands: parse, call, print."""

__version__ = "0.3.0"
