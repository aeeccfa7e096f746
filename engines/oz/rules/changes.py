"""How cards are drawn, enter play, move and leave it. Each change queues the abilities that it triggers."""

from typing import TYPE_CHECKING

from ..state import FRANK, LOCATIONS, Piece, Resolution
from .storyline import attached, feels_location, level_bonus, pieces_of, place

if TYPE_CHECKING:
    from ..game import Oz


def trigger(game: "Oz", piece: Piece, event: str, seat: int, it: int = 0) -> None:
    for index in game.faces[piece.id].triggers.get(event, ()):
        game.state.queue.append(Resolution(piece.id, index, seat, piece.serial, it, piece.compulsory))


def take_top(game: "Oz") -> str | None:
    """The top Library card (O5.5)."""
    state = game.state
    if not state.library:
        if not state.archive:
            return None
        state.known = sorted(state.hands[0] + state.hands[1])  # each seat can now count out the other's hand
        state.library, state.archive = state.archive, []
        game.chance.shuffle(state.library)
        game.say("reshuffled", None, "O5.5", "The Archive is shuffled into a new Library")
    return game.chance.draw(state.library)


def draw(game: "Oz", seat: int, count: int) -> list[str]:
    drawn: list[str] = []
    while len(drawn) < count and (card := take_top(game)):
        drawn.append(card)
        game.state.hands[seat - 1].append(card)
    return drawn


def take_from_hand(game: "Oz", seat: int, card: str) -> None:
    state = game.state
    state.hands[seat - 1].remove(card)
    if card in state.known:
        state.known.remove(card)


def give(game: "Oz", seat: int, card: str) -> None:
    """Put a card that everyone has seen into a hand. Frank plays his at the next settling (O8.8)."""
    state = game.state
    if game.solo and seat == FRANK:
        state.returned.append(card)
    else:
        state.hands[seat - 1].append(card)
        state.known.append(card)


def reveal(game: "Oz", at: int, seat: int) -> None:
    """O4.2."""
    if at in LOCATIONS and not (location := game.state.locations[at - 1]).working:
        location.working = True
        wording = "Position {position} is turned up: {card}"
        game.say("revealed", seat, "O4.2", wording, reveals=True, position=at, card=location.id)
        trigger(game, location, "reveal", seat)


def replace(game: "Oz", old: Piece, seat: int) -> None:
    """O4.10."""
    state = game.state
    state.serials += 1
    state.locations[old.at - 1] = new = Piece(game.chance.draw(state.folio), state.serials, 0, old.at)
    state.folio.insert(0, old.id)
    state.buried = min(state.buried + 1, len(state.folio))
    state.gone.append(old)
    wording = "{card} takes its place on {position}"
    game.say("revealed", seat, "O4.10", wording, reveals=True, position=old.at, card=new.id)
    _archive_effects(game, old)
    trigger(game, new, "reveal", seat)


def enter(game: "Oz", card: str, side: int, at: int, host: int = 0, *, compulsory: bool = False) -> Piece:
    state, face = game.state, game.faces[card]
    state.serials += 1
    working = face.kind != "object" or face.host is None
    piece = Piece(card, state.serials, side, at, working, host, 0, face.lasts, compulsory)
    pieces_of(state, face.kind).append(piece)
    reveal(game, at, side)
    trigger(game, piece, "play", side)
    if game.cited is not None and face.vitality:
        _cite_vitality(game, piece)
    return piece


def _cite_vitality(game: "Oz", character: Piece) -> None:
    """Vitality is never stored, so its rules take effect when a Character comes to a position."""
    game.cite("O5.2", *["O5.1"] * feels_location(game, character), *["O15.2"] * bool(level_bonus(game, character)))


def arrive(game: "Oz", character: Piece, at: int, mover: int) -> None:
    """Move a Character by a step, a push or an advance, with the triggers in the order of O10.3."""
    place(game.state, character, at)
    if at in LOCATIONS:
        location = game.state.locations[at - 1]
        if not location.working:
            reveal(game, at, mover)
        trigger(game, location, "arrive", character.side, character.serial)
    trigger(game, character, "arrive", character.side, character.serial)
    if game.cited is not None:
        _cite_vitality(game, character)


def finish(game: "Oz", prime: Piece, at: int) -> None:
    """O6.2."""
    place(game.state, prime, at)
    if prime.side not in game.state.finished:
        game.state.finished.append(prime.side)


def equip(item: Piece, bearer: Piece) -> None:
    item.host, item.side, item.working = bearer.serial, bearer.side, True


def archive(game: "Oz", piece: Piece) -> None:
    game.state.archive.append(piece.id)
    trigger(game, piece, "archived", piece.side)
    _leave(game, piece)


def send_back(game: "Oz", piece: Piece) -> None:
    give(game, piece.side, piece.id)
    _leave(game, piece)


def _leave(game: "Oz", piece: Piece) -> None:
    game.cite("O5.4")
    state = game.state
    pieces_of(state, game.faces[piece.id].kind).remove(piece)
    state.gone.append(piece)
    _archive_effects(game, piece)
    for item in attached(state, piece):
        if item.host == piece.serial:
            item.host, item.working = 0, False
            game.say("dropped", item.side, "O5.4", "{piece} falls loose on {at}", piece=item, at=item.at)


def _archive_effects(game: "Oz", host: Piece) -> None:
    for effect in sorted((each for each in game.state.effects if each.host == host.serial), key=lambda each: each.id):
        game.say("archived", effect.side, "O4.6", "{piece} is archived, since its host has gone", piece=effect)
        archive(game, effect)
