"""Studies of many games or positions. They return data, and print nothing."""
