"""What each of the estimate's features adds to the Royalist's final lead, in victory points.

Rounded from a regression on positions from games between two @greedy bots.
"""

POINTS = {
    # The Royalist's, less Parliament's:
    "walled_points": 1.0,
    "fluid_points": 0.25,  # towns change hands again and again,
    "late_fluid_points": 0.6,  # so the points that rest on them count in full only at the end
    "surplus_areas": 0.03,
    "shortfall": -1.0,
    "armies": 0.2,
    "sieges": 0.65,
    "card_points": 0.1,
    # The same, fading as the war runs out:
    "fortresses": 0.2,
    "notables": 0.3,
    "strength": 0.2,
    "led_brigades": 0.0,
    "brigades": -0.07,
    "generals": 0.2,
    # The Royalist's alone:
    "kings_peril": -0.4,
    "capital": 8.0,
    "war_to_come": 0.0,
    "margin": 1.0,  # Parliament's reinforcements come late, so its margin counts against it only as the end nears
}
