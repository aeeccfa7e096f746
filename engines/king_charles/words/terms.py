"""The words of the board and of card text. Commas part those that share a meaning."""

TERMS = {
    "win, ahead, capital": "The Royalist wins by holding the capital at the end of a turn, and Parliament by capturing "
    "the King. Otherwise the scores after the last turn decide, and the Royalist wins a tie (K13).",
    "power base": "The end of each turn: the Royalist wins if he holds the capital, and a side whose score is below "
    "the turn's minimum loses (K13.4, K13.5).",
    "score, minimum, economic": "You score for each region in which you control most areas, and for each economic "
    "area ($). A side that ends a turn below that turn's minimum loses.",
    "royalist, parliament": "The Royalist is seat 1 (R, ▲), and Parliament is seat 2 (P, ■).",
    "region, control": "A side controls a region if it controls most of its areas.",
    "town, neutral, unguarded": "A town is an area that is no fortress. It is neutral while neither side controls it, "
    "and unguarded while no enemy piece stands there.",
    "fortress, surrender, empty": "A fortress changes hands only by surrender, to a siege or an event. It is empty "
    "while no piece of its side is there (K5.6).",
    "siege, besieged, besieging, resistance": "A besieged fortress surrenders when its siege points reach its "
    "resistance: that of its walls, and 1 for each brigade inside (K11.7).",
    "invest, investing, invested": "A general with enough brigades for a fortress's size invests it; `describe` the "
    "fortress for how many. Only then does the siege gain points (K11.3).",
    "port": "Parliament's ports are supplied by the fleet, so a blockade adds no siege points there (K11.6).",
    "road, rough, link": "A road costs 1 movement point, and a rough link 2 (K7.6).",
    "general, strategy, command": "A general is rated for strategy (the card value that activates him), battle (added "
    "to his army's total) and command (the brigades that he can lead).",
    "activate, march, limit": "An activated general marches with a force. Its limit is his command, or the card's cap "
    "if that is lower, and a larger force has fewer movement points (K7.3).",
    "battle, attacking, defending": "Each side adds strength, its general's battle rating, a combat card and a die. "
    "The loser loses brigades and retreats. In a draw each side loses a brigade, and the attacker retreats (K9.5).",
    "brigade, troops, unled": "Brigades are the troops. Unled ones have no general with them, and cannot march.",
    "seen": "Enemy brigades' types are hidden. Those that a battle has shown are marked as seen (K14.3).",
    "pool, recruit, recruitment, raise": "Brigades are raised from your pool, in a recruitment area (+) that you "
    "control and that holds no enemy brigade, or, if the pack allows, with a general of yours in its region (K6.2).",
    "notable, raid, raided, dormant": "A notable can raid once a turn, taking an unguarded town near his seat. He is "
    "dormant unless his side controls that seat and no enemy brigade is there (K5.4).",
    "halted": "A halted general cannot be activated or attached, nor intercept, for the rest of the turn.",
    "desertion, winter": "At the end of each turn a share of your brigades desert, and one more in winter (K12.5).",
    "homesickness": "At the end of a turn, a stack with two or more militia away from their region loses one (K12.4).",
    "supply, cut off": "Supply runs through friendly and neutral areas from your fortresses. At the end of a turn, a "
    "stack without it loses a brigade, and an empty town that is cut off turns neutral (K12.6 to K12.8).",
    "attach, detach": "A marching general may take a junior one along. He can then lead 2 more brigades (K7.4).",
    "operation, ops": "A card's operation points are its value, for one use: activate, politics, raid, recruit or "
    "bombard (K4.4).",
    "core": "Each side has its two core cards, worth 1 and 2, every turn (K4.2).",
    "event": "An event can be played only by its side. Either side may spend it as 1 point instead (K4.3).",
    "combat": "Each side may play one combat card in a battle. It does not use up a play (K9.4).",
    "pile, early, middle, late": "Both sides draw from one pile, fed in turn by the early, middle and late decks.",
    "campaign, housekeeping, political": "A turn's phases are Housekeeping, Political Control, Recruitment, Draw "
    "Cards, Campaign (when cards are played), Blockade, Desertion and Power Base (K3.2).",
    "war, declared": "Until an event declares war, nobody may activate a general or bombard (K4.9).",
}
