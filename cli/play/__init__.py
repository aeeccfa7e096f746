"""`play`: a game a line at a time, for a program, at a prompt or on the whole screen."""
