"""What each of the estimate's features is worth, in columns.

From a least-squares fit of the lead gained over four rounds, in 400 duels between greedy bots.
"""

A_TURN = 4.5  # the usual gain; a duel cannot tell it from `par`, so a fit takes it as given
COLUMNS = {
    "detour": 0.2,  # given back, of what `road` charges
    "cobra": -3.7,  # one that takes the whole hand
    "stuck": 2.1,  # which `road` charges too much for, since a way out soon comes
    "no_cards": -2.9,
    # For the seat whose turn is beginning:
    "par": -5.2,  # of a best turn and the hand behind it
    "points_in_hand": 0.2,  # above those of a usual card of its colour
    "mango": 0.4,
    "carpet": 1.3,
    "diagonal": 0.6,
    "charge": 0.0,
    "cow": -0.5,
    "mouse": -0.4,
    "tiger": -0.3,
    "charmer": -0.7,
    "monkey": -0.7,
    "bazaar": 0.1,
}
