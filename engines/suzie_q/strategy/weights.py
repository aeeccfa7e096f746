"""What still holding each digit adds to the final margin. A high digit that rivals have spent cannot be blocked.

A least-squares fit to 4,000 two-player games of @greedy with random openings.
"""

# By the rounds left in the set: one, two, or more.
DIGITS = {
    1: {"0": -2.5, "1": -2.4, "2": -2.3, "3": -2.1, "4": -1.7, "5": -1.3, "6": 0.6, "7": 2.5, "8": 6.6, "9": 10.4},
    2: {"0": -0.4, "1": -0.4, "2": -0.2, "3": 0.0, "4": 0.2, "5": 2.1, "6": 5.6, "7": 8.4, "8": 12.3, "9": 16.5},
    3: {"0": -0.4, "1": -0.4, "2": -0.2, "3": 0.5, "4": 1.4, "5": 2.7, "6": 8.3, "7": 12.1, "8": 15.5, "9": 18.0},
}
