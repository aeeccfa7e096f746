"""The words of the board, beyond those of `describe.py`. Commas part those that share a meaning."""

TERMS = {
    "court, approval, approved, approve, action": "A card played at Court takes one of six actions. It wins approval "
    "if it is lower or higher than the last one there, as that action asks. Then you may activate your cards that "
    "answer the action (Z8.2).",
    "writing, currency, laws": "Writing, currency and laws are the three kinds of card and of token. After each round "
    "there is a reward for the most tokens of each (Z11.1).",
    "reward, settled, leads": "After each round, whoever leads in a kind of token may return them all for its reward. "
    "`describe rewards` lists them (Z11.2).",
    "ship, sail, sailed, space": "Your ship sails along the elixir track. It takes the bonus of each space that it "
    "enters, and sets your multiplier (Z9.2).",
    "multiplier": "At the end, each of your alchemist cards scores the multiplier of your ship's space (Z12.3).",
    "alchemy": "Alchemy lets you put an alchemist card in a region that has your alchemist and no such card. With no "
    "such region, the bonus is lost (Z9.4).",
    "official": "The officials are the general, the architect and the alchemist. One of each makes a governor.",
    "move": "`move 1` lets you move one official to an adjacent region.",
    "calm": "`calm 1` lowers the unrest of one of your regions by 1.",
    "locked, unlock, entrance, placed": "A soldier starts locked. Once unlocked it waits at the entrance, until it is "
    "placed on a mausoleum tile (Z10.3).",
    "mausoleum, qualify": "Each mausoleum tile is an objective. If you qualify, a soldier placed there scores its best "
    "free spot at once. A full row or column of yours scores at the end (Z10.1).",
    "emperor": "The first to build on a wall section takes its Emperor tile and attaches it to a card. The tile then "
    "adds its effect whenever that card is used (Z7.12).",
    "great wall, section": "The Great Wall is built in sections. At the end each wall scores for what its section's "
    "tile counts: `describe wall 1`.",
    "region, border": "A region holds your officials, workers and cards, and has its own unrest. Officials move "
    "between regions that border each other.",
    "one-off": "Li Si's one-off action cards leave the game once they are played (Z13.2).",
    "li si": "Li Si is the solo opponent, run by the rules. An action card picks each of his turns (Z13.1).",
    "vp, win, point, score": "Victory points (VP) are scored in play and at the end. The most after five rounds wins.",
    "if ended, play, lines, total": "What a family would score if the game ended now: its VP in play, and those for "
    "governor majorities, the elixir, full mausoleum lines, walls, and soldiers at the entrance (Z12.1).",
    "supply": "The supply holds the workers and tokens that nobody has. Nothing more is gained once it is empty, and "
    "what is spent goes back (Z2.6).",
    "turn, turn order, order": "Each turn plays one card. Whoever claims a round's last reward plays first in the "
    "next, and the others follow by seat (Z4.3, Z11.4).",
    "round, hand, card": "In each of five rounds you draw two cards of each kind, and play them one a turn, to unify "
    "or at Court. Then come the rewards (Z4.1, Z4.2).",
    "start, starting tile, setup": "Before the first round you are dealt two starting tiles. `start TILE` takes the "
    "bonus of one (Z3.4).",
    "tile": "Palace spaces, governors, wall sections and the mausoleum all have tiles, laid out afresh for each game. "
    "`describe` a tile by its id, or a region or `wall 1` for those that lie there.",
    "activate, use": "After an approved Court action, `activate` lets you `use` each of your cards that answers it, "
    "once (Z8.5).",
    "pass": "After a Court action, `pass` neither activates your cards nor moves an official (Z8.1).",
    "claim, decline": "`claim` returns all your tokens of a kind for its reward. `decline` keeps them, and the reward "
    "is offered to the next in line (Z11.3).",
    "attach": "`attach CARD` puts your new Emperor tile on one of your cards (Z7.12).",
    "place, end": "At the end of a turn you may `unlock` soldiers, and `place` those at the entrance on mausoleum "
    "tiles. `end` does no more (Z10.3).",
    "done, skip": "`done` uses no more cards, and `skip` gives up a bonus.",
    "row, column": "A full row or column of mausoleum tiles with your soldiers scores at the end (Z10.1).",
}
