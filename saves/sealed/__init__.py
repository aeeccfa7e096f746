"""Games whose secret moves stay out of the save, in key files."""
