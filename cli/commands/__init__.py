"""A function for each verb, in a file of its name: its flags, its help, and how its answer is printed.

Its parameters are its flags, but for `game_type`, `context` and `out`, which the shell supplies. The flags for the
save, the seat and JSON are added by the verb's row in `app/table.py`.
"""
