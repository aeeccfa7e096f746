"""What follows every change to the Storyline (O10.3): Characters fall, and Frank makes good his losses."""

from typing import TYPE_CHECKING

from ..pack import DRAINS
from ..state import FRANK, TITLE, Piece
from . import changes
from .deployment import hunt, redeploy
from .storyline import attached, covers, in_board_order, primes, standing, statics, vitality

if TYPE_CHECKING:
    from ..game import Oz


def settle(game: "Oz") -> None:
    state, faces = game.state, game.faces
    if fallen := [piece for piece in state.characters if piece.wounds and piece.wounds >= faces[piece.id].vitality]:
        for piece in in_board_order(fallen):
            game.say("archived", piece.side, "O5.3", "{piece} is archived by its wounds", piece=piece)
            changes.archive(game, piece)
    while True:
        while spent := spent_characters(game):
            game.cite("O5.7")
            for piece in in_board_order(spent):
                game.say("archived", piece.side, "O5.6", "{piece} is archived: its Vitality is 0", piece=piece)
                changes.archive(game, piece)
        if not game.solo or (standing(game, FRANK) and not state.returned):
            return
        redeploy(game)
        if standing(game, FRANK) is None:
            game.cite("O8.7")
            hunt(game)


def spent_characters(game: "Oz") -> list[Piece]:
    """O5.6 and O5.7. Wounds short of O5.3 leave at least 1, so there is none unless some card drains Vitality."""
    if game.rules < 2 or not (drains := statics(game, DRAINS)):
        return []
    characters, faces = game.state.characters, game.faces
    least: dict[int, int] = {}  # each drained Character's Vitality, if nothing added to it
    for source, step in drains:
        at, anywhere = source.at, step.filter and not step.filter.here
        for each in characters:
            if (each.at == at or anywhere) and covers(game, source, step, each):
                least[each.serial] = least.get(each.serial, faces[each.id].vitality - each.wounds) + step.number
    if not least or min(least.values()) > 0:
        return []
    doubtful = [each for each in characters if least.get(each.serial, 1) <= 0]
    return [each for each in doubtful if not vitality(game, each) and not _is_spared(game, each)]


def _is_spared(game: "Oz", character: Piece) -> bool:
    """O5.7: whichever Prime he hunted next might fare no better, and so on for ever."""
    untouched = character.at == TITLE[FRANK] and not character.wounds and not attached(game.state, character)
    return game.solo and untouched and primes(game, FRANK) == [character]
