"""What each operation of O10.8 does."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...words import counted
from ..state import FORWARD, FRANK, GOAL, Piece, Resolution
from . import changes
from .language import CARD_OPERATIONS, Instruction
from .settling import settle
from .storyline import affected, find, in_board_order, matches, vitality

if TYPE_CHECKING:
    from ..game import Oz


def report(
    game: "Oz", resolution: Resolution, kind: str, wording: str, secret: str | None = None, **facts: object
) -> None:
    """Tell what an ability did, under the name of its card."""
    if game.events is not None:
        source, end = game.faces[resolution.card].name, ""
        if game.solo and resolution.seat == FRANK and game.faces[resolution.card].kind != "loc":
            game.cite("O8.11")
            source, end = f"Frank's {source}", " (O8.11)"
        private = secret and "{source}: " + secret + end
        seat = facts.pop("seat", resolution.seat)
        assert isinstance(seat, int)
        game.say(kind, seat, "O10.8", "{source}: " + wording + end, private, bool(secret), source=source, **facts)


def source_of(game: "Oz", resolution: Resolution) -> Piece | None:
    """The card that the ability is on, as it was last seen (O10.4)."""
    state = game.state
    if not resolution.source:
        return None
    return find(state, resolution.source) or next(
        (piece for piece in state.gone if piece.serial == resolution.source), None
    )


def targets(game: "Oz", resolution: Resolution, step: Instruction) -> list[Piece]:
    """The cards that the step affects; for `one`, its candidates."""
    source = source_of(game, resolution)
    if step.filter:
        found = matches(game, step.filter, resolution.seat, source)
        if step.target == "all":
            found = in_board_order(found)
    else:
        serial = (
            resolution.it
            if step.target == "it"
            else resolution.source
            if step.target == "self"
            else source and source.host
        )
        piece = find(game.state, serial or 0)
        found = [piece] if piece and game.faces[piece.id].kind in CARD_OPERATIONS[step.operation] else []
    return affected(game, step.operation, found)


def attacker_of(game: "Oz", source: Piece | None) -> Piece | None:
    piece = source and find(game.state, source.host or source.serial)
    return piece if piece and game.faces[piece.id].kind == "char" else None


def landing(step: Instruction, character: Piece) -> int:
    """Where a push or an advance takes it."""
    side, at = character.side, character.at
    to_go = abs(GOAL[side] - at)
    distance = -min(step.number, 7 - to_go) if step.operation == "push" else max(0, min(step.number, to_go - 1))
    return at + distance * FORWARD[side]


def affect(game: "Oz", resolution: Resolution, step: Instruction, pieces: list[Piece]) -> None:
    """Carry out a step on its targets, and settle."""
    if game.cited is not None:
        game.cite("O10.6", *["O10.7"] * bool(step.filter), *["O1.8"] * (len(pieces) > 1))
    for piece in pieces:
        if find(game.state, piece.serial):  # an Effect may have left with an earlier target
            _ON_CARDS[step.operation](game, resolution, step, piece)
    settle(game)


def _hurt(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    piece.wounds += step.number
    report(game, resolution, "wounded", "{piece} takes {wounds}", piece=piece, wounds=counted(step.number, "wound"))


def _heal(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    if healed := min(step.number, piece.wounds):
        piece.wounds -= healed
        report(
            game, resolution, "healed", "{piece} is healed of {wounds}", piece=piece, wounds=counted(healed, "wound")
        )
    elif step.target == "one":
        report(game, resolution, "no-effect", "{piece} has no wounds to heal", piece=piece)


def _attack(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    if attacker := attacker_of(game, source_of(game, resolution)):
        ours, theirs = vitality(game, attacker), vitality(game, piece)
        if ours >= theirs:
            piece.wounds += 2
            result = "deals 2 wounds"
        elif affected(game, "hurt", [attacker]):
            attacker.wounds += 1
            result = "takes 1 wound"
        else:
            result = "fails, but is guarded"
        wording = "{card} attacks {piece}, {ours} against {theirs}, and " + result
        report(game, resolution, "attacked", wording, card=attacker.id, piece=piece, ours=ours, theirs=theirs)


def _archive(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    report(game, resolution, "archived", "{piece} is archived", piece=piece)
    changes.archive(game, piece)


def _return(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    report(game, resolution, "returned", "{piece} returns to hand", piece=piece)
    changes.send_back(game, piece)


def _jump(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    if (at := landing(step, piece)) != piece.at:
        wording = "{piece} is pushed back to {at}" if step.operation == "push" else "{piece} advances to {at}"
        report(game, resolution, "jumped", wording, piece=piece, at=at)
        changes.arrive(game, piece, at, resolution.seat)
    elif step.target == "one":
        report(game, resolution, "no-effect", "{piece} can go no further", piece=piece)


def _reveal(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    if not piece.working:
        report(game, resolution, "uncovered", "position {position} is chosen", position=piece.at)
        changes.reveal(game, piece.at, resolution.seat)


def _peek(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    if not piece.working and not (game.solo and resolution.seat == FRANK):
        game.cite("O7.1")
        peeked = game.state.peeked[resolution.seat - 1]
        if piece.at not in peeked:
            peeked.append(piece.at)
        wording = "{who} looks at position {position}"
        report(game, resolution, "peeked", wording, wording + " and sees {card}", position=piece.at, card=piece.id)


def _replace(game: "Oz", resolution: Resolution, step: Instruction, piece: Piece) -> None:
    report(game, resolution, "replaced", "{card} goes under the Folio", card=piece.id)
    changes.replace(game, piece, resolution.seat)


_ON_CARDS = {
    "hurt": _hurt,
    "heal": _heal,
    "attack": _attack,
    "archive": _archive,
    "return": _return,
    "push": _jump,
    "advance": _jump,
    "reveal": _reveal,
    "peek": _peek,
    "replace": _replace,
}


def seats_meant(game: "Oz", resolution: Resolution, step: Instruction) -> list[int]:
    """Without Frank, who has no hand and no SP (O8.11)."""
    seats = {
        "you": [resolution.seat],
        "foe": [RIVAL[resolution.seat]],
        "both": [resolution.seat, RIVAL[resolution.seat]],
    }[step.target]
    return [seat for seat in seats if seat <= game.player_count]


def draw(game: "Oz", resolution: Resolution, seat: int, count: int) -> None:
    if drawn := changes.draw(game, seat, count):
        size = counted(len(drawn), "card")
        report(game, resolution, "drew", "{who} draws {size}", "{who} draws {cards}", seat=seat, size=size, cards=drawn)
    else:
        report(game, resolution, "no-target", "there is nothing to draw")


def gain(game: "Oz", resolution: Resolution, seat: int, points: int) -> None:
    state = game.state
    if state.spending and state.active == seat:
        state.sp += points
        report(game, resolution, "gained", "{who} gains {points} SP", seat=seat, points=points)
    else:
        game.cite("O3.3")
        state.banks[seat - 1] += points
        report(game, resolution, "gained", "{who} banks {points} SP", seat=seat, points=points)


def topmost(game: "Oz", kind: str) -> str | None:
    return next((card for card in reversed(game.state.archive) if game.faces[card].kind == kind), None)


def recover(game: "Oz", resolution: Resolution, kind: str) -> None:
    if card := topmost(game, kind):
        game.state.archive.remove(card)
        report(game, resolution, "recovered", "{who} takes {card} from the Archive", card=card)
        changes.give(game, resolution.seat, card)
        settle(game)
    else:
        report(game, resolution, "no-target", "there is nothing to recover")


def chance(game: "Oz", resolution: Resolution, needed: int) -> bool:
    die = game.chance.roll()
    wording = "the die shows {die}, and {needed} is needed: " + ("it works" if die >= needed else "nothing happens")
    report(game, resolution, "chanced", wording, die=die, needed=needed)
    return die >= needed
