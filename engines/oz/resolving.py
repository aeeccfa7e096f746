"""The queue of abilities and their steps (O10.3). An ability can stop at any step to ask somebody."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..steps import Automatic
from . import operations
from .choices import Discard, Pick, Question, picked
from .language import CARD_OPERATIONS, Instruction
from .state import FRANK, MOST_ABILITIES, Piece, Run

if TYPE_CHECKING:
    from .game import Oz


class ResolveQueue(Automatic["Oz"]):
    def run(self, game: "Oz") -> None:
        state = game.state
        if state.queue and state.resolved < MOST_ABILITIES:
            state.resolved += 1
            game.push(Resolve(state.queue.pop(0)), self)
            return
        if state.queue:
            game.say("cut-short", None, "O6.5", "{most} abilities have resolved: the rest lapse", most=MOST_ABILITIES)
        state.queue.clear()
        state.gone.clear()


def step_of(game: "Oz", run: Run) -> Instruction:
    return game.faces[run.card].abilities[run.ability].steps[run.next]


def is_optional(game: "Oz", run: Run) -> bool:
    """`may` binds on Frank's cards and on those that he drew (O8.11, O8.15)."""
    return step_of(game, run).may and not run.compulsory and not (game.solo and run.seat == FRANK)


class Resolve(Automatic["Oz"]):
    """The ability's next step."""

    ability: Run

    def run(self, game: "Oz") -> None:
        run = self.ability
        face, step, decider = game.faces[run.card], step_of(game, run), 1 if game.solo else run.seat
        aimed = step.operation in CARD_OPERATIONS
        pieces = operations.targets(game, run, step) if aimed else []
        if aimed and not pieces and step.operation != "need":
            if face.kind == "event" or face.abilities[run.ability].trigger == "use":
                operations.report(game, run, "no-target", "there is nothing to {verb}", verb=step.operation)
            _go_on(game, run)
        elif step.target == "one":
            game.push(ChooseTarget(decider, run))
        elif step.may and is_optional(game, run):
            game.push(Confirm(decider, run))
        else:
            _perform(game, run, step, pieces)


class ArchiveEvent(Automatic["Oz"]):
    """O4.5: after its own ability, and before those that it triggered."""

    def run(self, game: "Oz") -> None:
        game.state.archive.append(game.card_being_played)
        game.state.playing = None


def _go_on(game: "Oz", run: Run, *, abandon: bool = False) -> None:
    face = game.faces[run.card]
    run.next += 1
    if run.next < len(face.abilities[run.ability].steps) and not abandon:
        game.push(Resolve(run))
    elif face.kind == "event":
        game.push(ArchiveEvent())


def _perform(game: "Oz", run: Run, step: Instruction, pieces: list[Piece]) -> None:
    """A step whose targets, if it has any, are settled."""
    operation = step.operation
    if operation in ("chance", "need"):
        _go_on(game, run, abandon=not (pieces if step.filter else operations.chance(game, run, step.number)))
        return
    _go_on(game, run)
    if pieces:
        operations.affect(game, run, step, pieces)
    elif operation == "recover":
        operations.recover(game, run, step.target)
    elif step.number:
        seats = operations.seats_meant(game, run, step)
        if not seats:
            lacked = "SP" if operation == "sp" else "hand"
            operations.report(game, run, "no-effect", "nothing happens, as Frank has no {lacked}", lacked=lacked)
        elif operation == "discard":
            game.push(*(Discard(seat, step.number, run.card) for seat in seats))
        else:
            for seat in seats:
                (operations.draw if operation == "draw" else operations.gain)(game, run, seat, step.number)


def _prompt(game: "Oz", run: Run) -> str:
    from .wording import step_words

    words = step_words(step_of(game, run), optional=is_optional(game, run))
    name = game.faces[run.card].name
    if game.solo and run.seat == FRANK:
        return f"Choose for Frank, whose enemy you are. {name}: {words}"
    return f"{name}{', which Frank drew for you' * run.compulsory}: {words}"


def _decline(game: "Oz", run: Run) -> None:
    operations.report(game, run, "skipped", "{who} declines")
    _go_on(game, run)


class ChooseTarget(Pick):
    ability: Run

    def prompt(self, game: "Oz") -> str:
        return _prompt(game, self.ability)

    def candidates(self, game: "Oz") -> list[Piece]:
        return operations.targets(game, self.ability, step_of(game, self.ability))

    def forms(self, game: "Oz") -> Sequence[str]:
        return [*super().forms(game), *["skip"] * is_optional(game, self.ability)]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return [*super().moves(game, seat), *["skip"] * is_optional(game, self.ability)]

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        run = self.ability
        if move == "skip":
            _decline(game, run)
            return
        step, piece = step_of(game, run), picked(game, move)
        run.it = piece.serial
        _perform(game, run, step, [piece])


class Confirm(Question):
    """A `may` step with no target to choose."""

    ability: Run

    def prompt(self, game: "Oz") -> str:
        return _prompt(game, self.ability)

    def forms(self, game: "Oz") -> Sequence[str]:
        return ["yes", "skip"]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return ["skip", "yes"]

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        run, step = self.ability, step_of(game, self.ability)
        if move == "skip":
            _decline(game, run)
        else:
            _perform(game, run, step, operations.targets(game, run, step) if step.operation in CARD_OPERATIONS else [])
