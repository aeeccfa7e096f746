"""Frank's phase (O8.12 to O8.32), from Ricky Royal's solitaire variant. Each act is told with its clause."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...steps import Automatic
from ..state import FRANK, GOAL, Piece, Resolution
from . import changes
from .choices import ChooseBearer, ChooseHost
from .deployment import deploy, rejection
from .storyline import (
    bearers,
    can_begin,
    find,
    has_target,
    in_board_order,
    namesake,
    on_its_colour,
    primes,
    restraint,
    standing,
    standing_allows,
    totals_on_finishing,
    vitality,
)

if TYPE_CHECKING:
    from ..game import Oz

YOU = 1

# O8.26, in order: the lowest key wins.
_TIE_BREAKS: list[tuple[str, Callable[["Oz", Piece], int | str]]] = [
    ("lowest Vitality", vitality),
    ("left-most of the weakest", lambda game, prime: prime.at),
    ("not on its colour", on_its_colour),
    ("first by name", lambda game, prime: game.faces[prime.id].name.lower()),
]


class FrankPhase(Automatic["Oz"]):
    """O8.13. It begins with his `start` abilities."""

    def run(self, game: "Oz") -> None:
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
            if why := rejection(game, card):
                wording = "Frank draws {card}, archives it and draws again: {why} (3.2.2)"
                game.say("frank-rejected", FRANK, "O8.16", wording, reveals=True, card=card, why=why)
                state.archive.append(card)
                continue
            if game.faces[card].kind in ("effect", "event"):
                _hand_over(game, card)
            else:
                deploy(game, card, returned=False)
            game.resolve_queue()
            return
        game.say("frank-waited", FRANK, "O8.13", "Frank draws nothing: no card is left that he could play (3.2)")


def _can_draw(game: "Oz") -> bool:
    """O8.13: whether any card is left that would end his redrawing."""
    state = game.state
    if state.library and not rejection(game, state.library[-1]):
        return True
    return any(not rejection(game, card) for card in state.library + state.archive)


def _hand_over(game: "Oz", card: str) -> None:
    """O8.14 and O8.15: an Effect or Event is yours to play, or is archived."""
    state, face, held = game.state, game.faces[card], standing(game, FRANK)
    if not standing_allows(face, held):
        why = f"it is {face.standing} and he is {held}"
    elif namesake(game, face):
        why = "a card of that name is in play"
    elif face.kind == "effect" and not has_target(game, face, YOU):
        why = "it has no host"
    else:
        wording = "Frank draws {card}, which is {standing}: {you} must play all of it (3.2.1)"
        game.say(
            "frank-drew", FRANK, "O8.14", wording, None, True, card=card, standing=face.standing, you=game.names[0]
        )
        state.playing = card
        if face.kind == "event":
            state.queue.append(Resolution(card, 0, YOU, compulsory=True))
        else:
            game.push(ChooseHost(YOU, compulsory=True))
        return
    wording = "Frank draws {card} and archives it: {why} (3.2.1)"
    game.say("frank-rejected", FRANK, "O8.14", wording, reveals=True, card=card, why=why)
    state.archive.append(card)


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


def _obstacle(game: "Oz", character: Piece, at: int) -> str | None:
    """O8.11: he obeys `hold` and `bar`."""
    if found := restraint(game, character, at):
        name = game.faces[found[0].id].name
        return f"held by {name}" if found[1] == "hold" else f"barred from {at} by {name}"
    return None


class FrankMovesPrime(Automatic["Oz"]):
    """Clause 3.4."""

    def run(self, game: "Oz") -> None:
        state, his = game.state, in_board_order(primes(game, FRANK))
        state.resolved, state.passed_over = 0, []
        able = [prime for prime in his if self._may_step(game, prime)]
        if not able:
            return
        tied, why = able, "his only Prime" if len(his) == 1 else "the only Prime free to move"
        for reason, key in _TIE_BREAKS:
            if len(tied) == 1:
                break
            keys = [key(game, prime) for prime in tied]
            tied, why = [prime for prime, each in zip(tied, keys, strict=True) if each == min(keys)], reason
        prime = tied[0]
        at = prime.at - 1
        game.say("frank-moved", FRANK, "O8.24", "{piece} steps left to {at}: {why} (3.4)", piece=prime, at=at, why=why)
        if at == GOAL[FRANK]:
            changes.finish(game, prime, at)
            game.say("finished", FRANK, "O8.28", "Frank is not behind, so he ends the game at once (3.4 and its note)")
            game.finish()
            return
        state.passed_over = [other.serial for other in able if other is not prime]
        changes.arrive(game, prime, at, FRANK)
        game.resolve_queue()

    def _may_step(self, game: "Oz", prime: Piece) -> bool:
        """O8.25."""
        why = _obstacle(game, prime, prime.at - 1)
        if not why and prime.at - 1 == GOAL[FRANK]:
            yours, his = totals_on_finishing(game, prime)
            why = f"ending the game would lose it, {his} to {yours}" if his < yours else None
        if why:
            game.say("frank-stayed", FRANK, "O8.25", "{piece} stays: {why} (3.4)", piece=prime, why=why)
        return not why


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
        if character is None:
            return
        faces = game.faces
        colour = faces[character.id].colour
        homes = [
            each.at for each in game.state.locations if each.working and colour and faces[each.id].colour == colour
        ]
        rightwards = bool(homes) and homes[-1] > character.at
        at = character.at + (1 if rightwards else -1)
        if character.at in homes:
            why: str | None = f"it is on {colour}, its colour"
        else:
            why = "only the chosen Prime may end the game" if at == GOAL[FRANK] else _obstacle(game, character, at)
        if why:
            game.say("frank-stayed", FRANK, "O8.31", "{piece} stays: {why} (3.5)", piece=character, why=why)
            return
        if homes:
            why = f"the right-most {colour} Location is {homes[-1]}"
        else:
            why = f"no {colour} Location shows" if colour else "it has no colour"
        wording = (
            "{piece} steps right to {at}: {why} (3.5)" if rightwards else "{piece} steps left to {at}: {why} (3.5)"
        )
        game.say("frank-moved", FRANK, "O8.30", wording, piece=character, at=at, why=why)
        changes.arrive(game, character, at, FRANK)
        game.resolve_queue()
