"""The words of the board and of card text. Commas part those that share a meaning."""

from ...words import listed
from ..pack import Card, OzPack

OPERATIONS = {
    "attack": "An attack deals 2 wounds if the attacker's Vitality is at least the target's; if not, it takes 1.",
    "guard": "A guarded card takes no wounds and cannot be attacked, archived, returned or pushed.",
    "push": "A push goes towards the Character's own Title.",
    "advance": "An advance stops before the opposing Title.",
}
_TERMS = {
    "win, goal, total, lead": "The game ends when a Prime steps onto the opposing Title, and the side whose Characters "
    "have more Vitality in total wins, whoever ended it (O6.1). The other side may have a last turn first (O6.3), so "
    "build a lead that will outlast it. Frank finishes only if he is not behind, and wins after round 50.",
    "free step, free": "Your first step in each turn costs no SP, apart from any toll (O4.15).",
    "heads, left, right": "Seat 1 heads right, for position 7, and the other side left, for 0. Where the Storyline "
    "runs down the page, right is down (O1.6).",
    "hand": "Your hand is secret. At the end of your turn you discard down to seven cards (O3.2).",
    "round": "A round is a turn for each side (O2.2).",
    "level, easy, normal, hard": "The level sets how much Vitality each of Frank's Characters gains (O15.2).",
    "guarded, harm": OPERATIONS["guard"],
    "back, pushed": OPERATIONS["push"],
    "character": "A Character is a Prime or a minor. It steps along the Storyline, adds its Vitality to your total, "
    "and gives you a gold die (O3.1).",
    "storyline, position": "The Storyline is positions 0 to 7: a Title at each end and six Locations between (O1.6).",
    "title": "A Title is an end of the Storyline. Your Primes enter on yours, and head for the other (O1.6).",
    "location, face-down, face-up, face down, face up": "Locations are positions 1 to 6. One has no colour or "
    "abilities while face down, and is turned up when a Character comes to it (O5.2).",
    "arriving, arrive, on arriving": "A Character arrives when it changes position by a step, a push or an advance. "
    "Entering play is not arriving.",
    "host, attach, attached": "A host is the card that an Effect is attached to, or that carries an Object (O1.7).",
    "carried, loose, equip": "An Object works only while it is carried. A loose one is given to a Character in the "
    "same position with `equip`, for nothing. Nobody carries more than two (O4.11).",
    "controller, friendly, enemy": "A card's controller is the side that it belongs to while in play. Cards of that "
    "side are friendly to it, and the other side's are enemies (O1.7).",
    "here": "In card text, here is the position where the card is.",
    "barred, bar": "A Character cannot step onto a position from which it is barred (O4.8).",
    "held, hold": "A Character that is held cannot step (O4.8).",
    "toll, pay": "A toll is SP that a step costs beyond the usual 1 (O4.8).",
    "heal": "To heal is to take wounds off a Character (O5.3).",
    "printed": "Printed Vitality is the figure on the card, before wounds, colour and other cards (O5.2).",
    "use": "`use CARD` pays for a card's Use ability, once a turn for each card (O4.12).",
    "draw": "`draw` costs 1 SP, and takes the top card of the Library (O4.9).",
    "top-most, recover": "The top-most card of a kind in the Archive is the last of that kind to go there (O10.8).",
    "return": "A card that is returned goes to its controller's hand, and loses its wounds and attachments (O5.4).",
    "gold, dice, die, roll": "A turn's SP are the sum of four blue dice and a gold die for each of your Characters, "
    "up to six (O3.1). A die in card text is an ordinary one.",
    "bank, banked": "SP in the bank are added to your next roll (O3.2).",
    "finished, finish": "A side finishes when its Prime steps onto the opposing Title. After any last turn for the "
    "other side, the game ends (O6.3).",
    "colour": "A Character has +1 Vitality on a face-up Location of its own colour (O5.2).",
    "unique": "A Prime or a unique card cannot be played while one of its name is in play (O4.7).",
    "play, card, cost": "`play CARD` pays a card's cost in SP, and brings it into play from your hand (O4.1).",
    "move": "`move CARD left` or `right` steps a Character one position (O4.8).",
    "end, turn": "In a turn you roll for SP and spend them. `end` ends it, and those left over are lost (O3.2).",
    "discard": "`discard CARD` puts a card from your hand in the Archive, when you hold too many or card text says so "
    "(O3.2).",
    "at, pick": "`at N` chooses a position, and `pick CARD` a card, for what is being played or resolved.",
    "yes, skip": "Where card text says that you may do something, `yes` does it and `skip` does not.",
}
SAME = {"good": "standing", "evil": "standing", "neutral": "standing", "archived": "archive", "stepping": "step"}


def pack_terms(pack: OzPack) -> dict[str, str]:
    """With the pack's own colours and keywords."""
    cards = {card.id: card for card in pack.faces.printed.values() if isinstance(card, Card)}.values()
    found = dict(_TERMS)
    found["replace"] = (
        f"`replace N` costs {pack.replace_cost} SP, and changes a face-up Location for the top of the Folio (O4.10)."
    )
    for colour in {pack.faces[key].colour for key in pack.faces.printed} - {None, ""}:
        found[str(colour)] = f"Each {colour} Character has +1 Vitality on a face-up {colour} Location (O5.2)."
    for word in sorted({word for card in cards for word in card.keywords}):
        bearers = listed(card.id for card in cards if word in card.keywords)
        found[f"{word}, non-{word}"] = f"The keyword {word} matters only where card text names it. It is on {bearers}."
    return dict(sorted(found.items()))
