"""The queue of abilities and their steps (O10.3). An ability can stop at any step to ask somebody."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Automatic, Reason
from ..state import FRANK, MOST_ABILITIES, Piece, Resolution
from ..words.phrases import filter_words, step_words
from . import operations
from .choices import Discard, OzChoice, Pick, picked, picked_words
from .language import CARD_OPERATIONS, Instruction
from .storyline import matches

if TYPE_CHECKING:
    from ..game import Oz

_SKIPPING = "leave this step out"


class ResolveQueue(Automatic["Oz"]):
    def run(self, game: "Oz") -> None:
        state = game.state
        if state.queue and state.resolved < MOST_ABILITIES:
            game.cite("O10.3", "O10.5")
            state.resolved += 1
            game.push(Resolve(state.queue.pop(0)), self)
            return
        if state.queue:
            game.say("cut-short", None, "O6.5", "{most} abilities have resolved: the rest lapse", most=MOST_ABILITIES)
        state.queue.clear()
        state.gone.clear()


def step_of(game: "Oz", resolution: Resolution) -> Instruction:
    return game.faces[resolution.card].abilities[resolution.ability].steps[resolution.next]


def _skip_refusal(game: "Oz", resolution: Resolution) -> Reason | None:
    """Where even `may` binds."""
    if resolution.compulsory:
        return Reason("All the text of a card that Frank drew is compulsory", "O8.15")
    return Reason("Frank never declines an ability", "O8.11") if game.solo and resolution.seat == FRANK else None


def is_optional(game: "Oz", resolution: Resolution) -> bool:
    return step_of(game, resolution).may and not _skip_refusal(game, resolution)


class Resolve(Automatic["Oz"]):
    """The ability's next step."""

    ability: Resolution

    def run(self, game: "Oz") -> None:
        resolution = self.ability
        face, step, decider = (
            game.faces[resolution.card],
            step_of(game, resolution),
            1 if game.solo else resolution.seat,
        )
        aimed = step.operation in CARD_OPERATIONS
        pieces = operations.targets(game, resolution, step) if aimed else []
        if aimed and not pieces and step.operation != "need":
            if face.kind == "event" or face.abilities[resolution.ability].trigger == "use":
                operations.report(game, resolution, "no-target", "there is nothing to {verb}", verb=step.operation)
            _go_on(game, resolution)
        elif step.target == "one":
            game.push(ChooseTarget(decider, resolution))
        elif step.may and is_optional(game, resolution):
            game.push(Confirm(decider, resolution))
        else:
            _perform(game, resolution, step, pieces)


class ArchiveEvent(Automatic["Oz"]):
    """After its own ability, and before those that it triggered."""

    def run(self, game: "Oz") -> None:
        game.cite("O4.5")
        game.state.archive.append(game.card_being_played)
        game.state.playing = None


def _go_on(game: "Oz", resolution: Resolution, *, abandon: bool = False) -> None:
    face = game.faces[resolution.card]
    resolution.next += 1
    if resolution.next < len(face.abilities[resolution.ability].steps) and not abandon:
        game.push(Resolve(resolution))
    elif face.kind == "event":
        game.push(ArchiveEvent())


def _perform(game: "Oz", resolution: Resolution, step: Instruction, pieces: list[Piece]) -> None:
    """A step whose targets, if it has any, are settled."""
    operation = step.operation
    if operation in ("chance", "need"):
        _go_on(
            game, resolution, abandon=not (pieces if step.filter else operations.chance(game, resolution, step.number))
        )
        return
    _go_on(game, resolution)
    if pieces:
        operations.affect(game, resolution, step, pieces)
    elif operation == "recover":
        operations.recover(game, resolution, step.target)
    elif step.number:
        seats = operations.seats_meant(game, resolution, step)
        if not seats:
            lacked = "SP" if operation == "sp" else "hand"
            operations.report(game, resolution, "no-effect", "nothing happens, as Frank has no {lacked}", lacked=lacked)
        elif operation == "discard":
            game.push(*(Discard(seat, step.number, resolution.card) for seat in seats))
        else:
            for seat in seats:
                (operations.draw if operation == "draw" else operations.gain)(game, resolution, seat, step.number)


def _prompt(game: "Oz", resolution: Resolution) -> str:
    words = step_words(step_of(game, resolution), optional=is_optional(game, resolution))
    name = game.faces[resolution.card].name
    if game.solo and resolution.seat == FRANK:
        return f"Choose for Frank, whose enemy you are. {name}: {words}"
    return f"{name}{', which Frank drew for you' * resolution.compulsory}: {words}"


def _decline(game: "Oz", resolution: Resolution) -> None:
    operations.report(game, resolution, "skipped", "{who} declines")
    _go_on(game, resolution)


class ChooseTarget(Pick):
    all_forms = (*Pick.all_forms, "skip")

    ability: Resolution

    def prompt(self, game: "Oz") -> str:
        return _prompt(game, self.ability)

    def candidates(self, game: "Oz") -> list[Piece]:
        return operations.targets(game, self.ability, step_of(game, self.ability))

    def forms(self, game: "Oz") -> Sequence[str]:
        return [*super().forms(game), *["skip"] * is_optional(game, self.ability)]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return [*super().moves(game, seat), *["skip"] * is_optional(game, self.ability)]

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        game.cite("O10.4")
        resolution = self.ability
        if move == "skip":
            _decline(game, resolution)
            return
        step, piece = step_of(game, resolution), picked(game, move)
        resolution.it = piece.serial
        _perform(game, resolution, step, [piece])

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        if move == "skip":
            return _SKIPPING
        return step_words(step_of(game, self.ability), optional=False, target=picked_words(game, move))

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason | None:
        if move != "skip":
            return super().refusal(game, seat, move)
        return _skip_refusal(game, self.ability) if step_of(game, self.ability).may else self.waiting(game)

    def exclusion(self, game: "Oz", piece: Piece) -> Reason:
        resolution, name = self.ability, game.called(piece)
        step, source = step_of(game, resolution), game.faces[resolution.card].name
        assert step.filter
        if piece not in matches(game, step.filter, resolution.seat, operations.source_of(game, resolution)):
            return Reason(f"{name} is not {filter_words(step.filter)}, as {source} needs", "O10.7")
        return Reason(f"{name} is {'face down' if step.operation == 'replace' else 'guarded'}", "O10.8")


class Confirm(OzChoice):
    """A `may` step with no target to choose."""

    all_forms = ("yes", "skip")

    ability: Resolution

    def prompt(self, game: "Oz") -> str:
        return _prompt(game, self.ability)

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return ["skip", "yes"]

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        game.cite("O10.4")
        resolution, step = self.ability, step_of(game, self.ability)
        if move == "skip":
            _decline(game, resolution)
        else:
            _perform(
                game,
                resolution,
                step,
                operations.targets(game, resolution, step) if step.operation in CARD_OPERATIONS else [],
            )

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        return _SKIPPING if move == "skip" else step_words(step_of(game, self.ability), optional=False)

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason | None:
        return None
