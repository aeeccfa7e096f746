"""The active seat's log-odds of winning, for each of the estimate's features.

By logistic regression on the turns of 7,000 to 8,000 games of @greedy in each mode, with up to a quarter of the moves
drawn from its best six, as @search might choose.
"""

SOLO = {
    "turn": 0.964,
    "second_seat": 0.0,
    "sp": 0.19,
    "lead": 0.058,
    "lasting_lead": 0.093,
    "dice": 0.056,
    "characters": -0.057,
    "playable_cards": -0.047,
    "playable_characters": 0.219,
    "cost_of_characters": 0.035,
    "primes": -0.251,
    "has_prime": 0.22,
    "carried": 0.105,
    "own_progress": 0.634,
    "foe_progress": -1.129,
    "lead_by_own_progress": 0.094,
    "lead_by_foe_progress": 0.242,
    "early_dice": 0.199,
    "can_finish": -0.085,
}
DUEL = {
    "turn": -0.816,
    "second_seat": 1.145,
    "sp": 0.14,
    "lead": 0.184,
    "lasting_lead": 0.075,
    "dice": 0.142,
    "characters": 0.104,
    "playable_cards": 0.02,
    "playable_characters": -0.085,
    "cost_of_characters": 0.119,
    "primes": -0.29,
    "has_prime": 0.069,
    "carried": -0.049,
    "own_progress": 0.844,
    "foe_progress": -0.916,
    "lead_by_own_progress": 0.042,
    "lead_by_foe_progress": 0.046,
    "early_dice": 0.041,
    "can_finish": 0.154,
    "use_value": 0.145,
    "usable_cards": 0.187,
    "start_value": 0.905,
    "frail_characters": -0.144,
    "other_cards": 0.065,
}
