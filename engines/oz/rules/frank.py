"""Frank's phase (O8.12 to O8.32), from Ricky Royal's solitaire variant. What he decides is in `clauses`."""

from itertools import chain
from typing import TYPE_CHECKING

from ...steps import Automatic
from ..pack import kind_of
from ..state import FRANK, GOAL, YOU, Piece, Resolution
from . import changes, clauses
from .choices import ChooseBearer, ChooseHost
from .deployment import deploy, rejection
from .storyline import bearers, can_begin, find, in_board_order, primes

if TYPE_CHECKING:
    from ..game import Oz


class FrankPhase(Automatic["Oz"]):
    """It begins with his `start` abilities."""

    def run(self, game: "Oz") -> None:
        game.cite("O8.13", "O9.3")
        game.state.active, game.state.resolved = FRANK, 0
        game.push(FrankDraws(), FrankEquips(), FrankMovesPrime(), FrankMovesOthers())
        game.queue_start_abilities(FRANK)


class FrankDraws(Automatic["Oz"]):
    """Clause 3.2."""

    def run(self, game: "Oz") -> None:
        state = game.state
        state.resolved = 0
        while _can_draw(game):
            card = changes.take_top(game)
            assert card
            game.cite("O8.12")
            face = game.faces[card]
            if reason := rejection(game, card):
                state.archive.append(card)
                if clauses.reject(game, card, kind_of(face), reason, returned=False):
                    continue
            elif face.kind in ("effect", "event"):
                _hand_over(game, card)
            else:
                deploy(game, card, returned=False)
            game.resolve_queue()
            return
        clauses.draws_nothing(game)


def _can_draw(game: "Oz") -> bool:
    """O8.13: whether any card is left that would end his redrawing."""
    state = game.state
    piles = chain(reversed(state.library), state.archive)
    return any(game.faces[card].kind in ("effect", "event") or not rejection(game, card) for card in piles)


def _hand_over(game: "Oz", card: str) -> None:
    face = game.faces[card]
    clauses.hand_over(game, card, face.standing, game.names[0])
    game.state.playing = card
    if face.kind == "event":
        game.state.queue.append(Resolution(card, 0, YOU, compulsory=True))
    else:
        game.push(ChooseHost(YOU, compulsory=True))


def _his(pieces: list[Piece]) -> list[Piece]:
    return in_board_order([piece for piece in pieces if piece.side == FRANK])


class FrankEquips(Automatic["Oz"]):
    """Clause 3.3, first half (O8.22)."""

    def run(self, game: "Oz") -> None:
        game.state.resolved = 0
        if items := _his(game.state.objects):
            game.push(*[FrankOffers(item.serial) for item in items if not item.working], FrankActivates())


class FrankOffers(Automatic["Oz"]):
    serial: int

    def run(self, game: "Oz") -> None:
        item = find(game.state, self.serial)
        if item is None:  # an earlier Object cost its bearer's life, and an ability followed
            return
        if bearers(game, item):
            game.push(ChooseBearer(YOU, self.serial))
        else:
            wording = "{piece} stays loose on {position}: nobody there can take it (3.3)"
            game.say("frank-waited", FRANK, "O8.22", wording, piece=item, position=item.at)


class FrankActivates(Automatic["Oz"]):
    """Clause 3.3, second half (O8.23)."""

    def run(self, game: "Oz") -> None:
        usable = [item for item in game.state.objects if item.working and game.faces[item.id].use]
        game.push(*[FrankUses(item.serial) for item in _his(usable)])


class FrankUses(Automatic["Oz"]):
    serial: int

    def run(self, game: "Oz") -> None:
        item = find(game.state, self.serial)
        if not (item and item.side == FRANK and item.working and (use := game.faces[item.id].use)):
            return
        if can_begin(game, use.steps[0], FRANK, item):
            game.say("frank-used", FRANK, "O8.23", "Frank activates {card} (3.3)", card=item.id)
            changes.trigger(game, item, "use", FRANK)
            game.resolve_queue()
        else:
            game.say("frank-waited", FRANK, "O8.23", "{piece} is not activated: it has no target (3.3)", piece=item)


class FrankMovesPrime(Automatic["Oz"]):
    """Clause 3.4."""

    def run(self, game: "Oz") -> None:
        state = game.state
        state.resolved, state.passed_over = 0, []
        prime, others = clauses.stepping_prime(game, in_board_order(primes(game, FRANK)))
        if prime is None:
            return
        if prime.at - 1 == GOAL[FRANK]:
            changes.finish(game, prime, GOAL[FRANK])
            game.finish_on_totals()
            return
        state.passed_over = [other.serial for other in others]
        changes.arrive(game, prime, prime.at - 1, FRANK)
        game.resolve_queue()


class FrankMovesOthers(Automatic["Oz"]):
    """Clause 3.5."""

    def run(self, game: "Oz") -> None:
        state, faces = game.state, game.faces
        others = [
            each for each in _his(state.characters) if not faces[each.id].prime or each.serial in state.passed_over
        ]
        state.resolved, state.passed_over = 0, []
        game.push(*[FrankWalks(each.serial) for each in others])


class FrankWalks(Automatic["Oz"]):
    serial: int

    def run(self, game: "Oz") -> None:
        character = find(game.state, self.serial)
        if character and (at := clauses.walk(game, character)):
            changes.arrive(game, character, at, FRANK)
            game.resolve_queue()
