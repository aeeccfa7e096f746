# Each player count on the course that is not its default.
SETUPS = [(count, {"course": "highlands" if count < 5 else "village"}) for count in range(2, 7)]
