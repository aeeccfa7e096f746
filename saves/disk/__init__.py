"""Files: their locks, and replacing them without loss."""
