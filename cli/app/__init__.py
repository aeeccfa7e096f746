"""What turnpipe can do, whoever asks. It has no Typer, Rich, standard stream or global."""
