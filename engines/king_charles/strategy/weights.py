"""What each of the estimate's features adds to the Royalist's final lead, in victory points.

Rounded from a regression on positions from games between two @greedy bots. Where that gives a thing the wrong sign,
as it does to generals because the New Model Army retires four, the weight is small and has the right one.
"""

POINTS = {
    # The Royalist's, less Parliament's:
    "walled_points": 0.9,
    "fluid_points": 0.6,  # towns can change hands again,
    "late_fluid_points": 0.4,  # so the points that rest on them count in full only at the end
    "surplus_areas": 0.03,
    "shortfall": -1.0,
    "armies": 0.2,
    "sieges": 0.65,  # lower than the fit, or a siege about to end would count for more than its fortress
    "card_points": 0.12,
    # The same, fading as the war runs out:
    "fortresses": 0.45,
    "notables": 0.2,
    "strength": 0.1,
    "led_brigades": 0.12,
    "generals": 0.2,
    # The Royalist's alone:
    "kings_peril": -0.5,
    "capital": 10.0,
    "margin": 1.0,
}
