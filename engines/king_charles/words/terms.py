"""The words of the board and of card text. Commas part those that share a meaning."""

TERMS = {
    "win, ahead, capital": "The Royalist wins by holding the capital at the end of a turn, and Parliament by capturing "
    "the King. Otherwise the scores after the last turn decide, and the Royalist wins a tie (K13).",
    "power base": "The end of each turn: the Royalist wins if he holds the capital, and a side whose score is below "
    "the turn's minimum loses (K13.4, K13.5).",
    "score, minimum, economic, economic area": "You score for each region in which you control most areas, and for "
    "each economic area ($). A side that ends a turn below that turn's minimum loses.",
    "royalist, parliament": "The Royalist is seat 1 (R, ▲), and Parliament is seat 2 (P, ■).",
    "region, control, need": "A side controls a region if it controls most of its areas. `R11 P5 need 10` gives the "
    "areas that each side controls there, and how many it takes (K13.3).",
    "town, neutral, unguarded": "A town is an area that is no fortress. It is neutral while neither side controls it, "
    "and unguarded while no enemy piece stands there.",
    "fortress, surrender, empty": "A fortress changes hands only by surrender, to a siege or an event. It is empty "
    "while no piece of its side is there (K5.6).",
    "siege, siege point, besieged, besieging, resistance": "A besieged fortress surrenders when its siege points reach "
    "its resistance: that of its walls, and 1 for each brigade inside (K11.7).",
    "invest, investing, invested": "A general with enough brigades for a fortress's size invests it; `describe` the "
    "fortress for how many. Only then does the siege gain points (K11.3).",
    "port": "Parliament's ports are supplied by the fleet, so a blockade adds no siege points there (K11.6).",
    "road, rough, link, go": "`go AREA` costs 1 movement point by road, and 2 by a rough link (K7.6).",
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
    "desertion, desert, winter": "At the end of each turn a share of your brigades desert, and one more in winter. "
    "`desert AREA` says where one leaves from, and it goes back to your pool (K12.5).",
    "homesickness": "At the end of a turn, a stack with two or more militia away from their region loses one (K12.4).",
    "supply, cut off, isolation": "Supply runs through friendly and neutral areas from your fortresses. At the end of "
    "a turn, a stack without it loses a brigade, and an empty town that is cut off turns neutral (K12.6 to K12.8).",
    "attach, detach": "A marching general may take a junior one along. He can then lead 2 more brigades (K7.4).",
    "operation, ops, operation point, value": "A card's operation points are its value, for one use: activate, "
    "politics, raid, recruit or bombard (K4.4).",
    "core": "Each side has its two core cards, worth 1 and 2, every turn (K4.2).",
    "event": "An event can be played only by its side. Either side may spend it as 1 point instead (K4.3).",
    "combat, combat card, nocard": "Each side may play one combat card in a battle, or say `nocard`. It does not use "
    "up a play (K9.4).",
    "pile, early, middle, late": "Both sides draw from one pile, fed in turn by the early, middle and late decks.",
    "campaign, housekeeping, political": "A turn's phases are Housekeeping, Political Control, Recruitment, Draw "
    "Cards, Campaign (when cards are played), Blockade, Desertion and Power Base (K3.2).",
    "war, declared": "Until an event declares war, nobody may activate a general or bombard (K4.9).",
    "play, card, hand, nothing": "The sides take turns to play a card for one use: its event, or its operation points. "
    "A card played for `nothing` is thrown away (K4.8).",
    "pass": "You may pass when you are down to the last of your hand, with no core or mandatory card. Two passes "
    "running end the campaign (K3.8).",
    "first": "`first royalist` or `first parliament` chooses who plays the campaign's first card (K3.7).",
    "mandatory": "A mandatory event must be played, as an event, in the turn in which it is dealt (K4.7).",
    "holds": "The cards that you know the enemy to hold: his core cards, and any that an event has shown you.",
    "point": "A card has operation points, a marching force movement points, and a siege siege points. `describe "
    "score` has the points that win the war.",
    "turn": "A turn is a season of the war, in which both sides play out a hand of cards. `describe campaign` lists "
    "its phases.",
    "politics, mark": "A card played for politics marks as many towns as its value. A mark takes a neutral town with "
    "no enemy piece that holds a piece of yours or is next to an area of yours, or an enemy town where you have a "
    "brigade (K5.2).",
    "bombard, bombardment": "A card played to bombard rolls a die at a fortress that you invest, for up to 3 siege "
    "points. A higher card adds to the roll, and a 1 costs you a brigade (K11.4, K11.5).",
    "blockade, blockaded": "After the campaign, each invested fortress gains 1 or 2 siege points by a die, unless it "
    "is a port of Parliament's (K11.6).",
    "claim": "A marching force with enough brigades may spend movement points to take the town that it stands in "
    "(K7.6).",
    "militia, veteran, strength": "A brigade is militia or veteran, and a veteran has more strength in battle. Militia "
    "away from their region get homesick (K1.10, K12.4).",
    "area, map": "The map is made of areas, each a town or a fortress, joined by roads and rough links.",
    "army, stack, force": "A stack is a side's pieces in one area, and an army if it has a general and a brigade. A "
    "force is the part of it that marches (K1.12, K7.2).",
    "in reach, reach, movement point": "A force has a few movement points, and fewer if it is large. `(2)` on the map "
    "marks an area in reach, and what the way there costs (K7.5).",
    "take, drop": "At no cost, a force may `take` a brigade where it stands, up to its limit, or `drop` one there "
    "(K7.4).",
    "done": "`done` ends a march, or gives up the rest of what a card allows.",
    "pick": "`pick AREA` chooses where an event takes effect.",
    "enter, coming": "Generals who are coming wait off the map until their turn. `enter AREA` then places them at a "
    "fortress or recruitment area of yours (K3.4).",
    "intercept, decline": "An army next to the enemy's march may try to intercept it, by a die and the generals' "
    "strategy, and fights a battle there if it succeeds. `decline` lets it pass (K8.2, K8.3).",
    "fight": "A stack whose area is entered may fight a battle, or else evade, disperse or shelter if it can (K8.4).",
    "evade": "An army that is attacked may try to slip away along a road, by a die and the generals' strategy (K8.6).",
    "disperse": "An army without the King may avoid battle by dispersing. Half its brigades desert, and the rest come "
    "back next turn (K8.7).",
    "shelter": "A stack at its own fortress may go inside and be besieged. Brigades that find no room desert (K8.8).",
    "retreat": "A beaten stack retreats by one link, to an area that is open to it (K10.2).",
    "sally": "A force inside a besieged fortress may attack the besiegers, for 1 movement point (K11.8).",
}
