"""What each of the estimate's features is worth, in columns.

From a least-squares fit of the lead gained over four rounds, in 2,000 duels between greedy bots.
"""

A_TURN = 4.5  # the usual gain; a duel cannot tell it from `par`, so a fit takes it as given
COLUMNS = {
    "detour": -0.2,  # on top of what `road` charges
    "cobra": -3.0,  # one that takes the whole hand
    "stuck": 3.5,  # which `road` charges too much for, since a way out soon comes
    "no_cards": -3.0,
    # For the seat whose turn is beginning:
    "par": -2.1,  # of a best turn and the hand behind it
    "points_in_hand": 0.4,  # above those of a usual card of its colour
    "mango": 0.4,
    "carpet": 0.3,
    "diagonal": 0.1,
    "charge": -0.7,
    "cow": -0.7,
    "mouse": -0.4,
    "tiger": -0.3,
    "charmer": -1.4,
    "monkey": -1.2,
    "bazaar": -0.7,
}
