"""Dealing a round (section 3), ending it, and what is kept for the second (section 6)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...events import Named
from ...steps import Automatic, Choice, Reason
from ...words import listed, quote
from ..state import Layout
from .cells import START, STRIDE, letter, open_cells
from .scoring import score_table, scoring_rules
from .tableau import arithmetic, tableau
from .turns import begin_turn

if TYPE_CHECKING:
    from ..game import Shahrazad


def deal(game: "Shahrazad", tiles: list[int], fixed: list[int], first: int) -> None:
    """`fixed` is what already stands on the table, from the top."""
    state = game.state
    state.deck = sorted(tile for tile in tiles if tile not in fixed)
    game.chance.shuffle(state.deck)
    fixed = fixed or [game.chance.draw(state.deck, 0)]
    state.layout = Layout([START + 2 * index for index in range(len(fixed))], fixed)
    state.open = open_cells(state.layout.cells, game.limit)
    state.hands = [sorted([game.chance.draw(state.deck, 0) for _ in range(2)]) for _ in state.hands]
    if game.events is not None:
        game.cite("S2.5", "S3.3", "S7.2")
        if game.player_count == 2:
            game.cite("S6.5" if state.scores else "S7.1")
        text = "Round {number} begins with the {tiles} on the table"
        game.tell(
            "began", None, "S3.1", text, reveals=True, number=len(state.scores) + 1, tiles=Named(listed(fixed), fixed)
        )
        for seat, hand in enumerate(state.hands, 1):
            game.tell(
                "dealt",
                seat,
                "S3.1",
                "{who} is dealt two tiles",
                private="{who} is dealt the {tiles}",
                tiles=Named(listed(hand), hand),
            )
    begin_turn(game, first)


def survivors(game: "Shahrazad") -> list[int]:
    return [tile for tile in game.state.finished[0].tiles if tile not in game.state.removed]


class EndRound(Automatic["Shahrazad"]):
    next_seat: int  # the one that did not place the last tile (S6.5)

    def run(self, game: "Shahrazad") -> None:
        state, options = game.state, game.options
        score = score_table(state.layout.table(), game.colours, options.rules)
        state.finished.append(state.layout)
        state.scores.append(score.score)
        if game.events is not None:
            _tell_scoring(game)
        if game.cited is not None:
            game.cite(*scoring_rules(state.layout.table(), game.colours, score))
        state.layout, state.open = Layout([], []), []
        if len(state.scores) == 2 or not score.score:
            game.cite("S6.6" if len(state.scores) == 2 else "S6.2", "S6.7")
            game.finish()
            return
        state.removed = score.face_down
        game.cite("S6.3")
        if state.removed:
            game.cite("S6.1")
        if options.rules == "osprey":
            game.push(Keep(self.next_seat))
        else:
            deal(game, survivors(game), [], self.next_seat)


def _tell_scoring(game: "Shahrazad") -> None:
    scored = tableau(game.state.layout.table(), game.colours, game.options.rules)
    collapsed = all(spot.flipped for spot in scored.tiles)
    for spot in scored.tiles:
        out_of_order = spot.tile in scored.score.out_of_order
        if out_of_order or (spot.flipped and not collapsed):
            rule = "S5.1" if out_of_order else "S5.3"
            game.tell("flipped", None, rule, "The {tile} flips: it {why}", tile=spot.tile, why=spot.flipped)
    if collapsed:
        game.tell("collapsed", None, "S5.5", "No path crosses the table, so every other tile flips too")
    number = len(game.state.scores)
    game.tell("scored", None, "S5.6", "Round {number} scores {sum}", number=number, sum=arithmetic(scored.score))


class Keep(Choice["Shahrazad"]):
    """S6.4."""

    all_forms = ("keep COLUMN",)

    def columns(self, game: "Shahrazad") -> dict[str, list[int]]:
        """Each move, with the tiles that it keeps."""
        kept: dict[str, list[int]] = {}
        for cell, tile in game.state.finished[0].table().items():
            if tile not in game.state.removed:
                kept.setdefault(f"keep {letter(cell // STRIDE)}", []).append(tile)
        return kept

    def prompt(self, game: "Shahrazad") -> str:
        return "Keep one column to begin round 2 with"

    def moves(self, game: "Shahrazad", seat: int) -> Sequence[str]:
        return list(self.columns(game))

    def apply(self, game: "Shahrazad", seat: int, move: str) -> None:
        game.tell("kept", seat, "S6.4", "{who} keeps column {letter}", letter=move[-1])
        deal(game, survivors(game), self.columns(game)[move], seat)

    def explain(self, game: "Shahrazad", seat: int, move: str) -> str:
        return f"round 2 begins with the {listed(self.columns(game)[move])} on the table"

    def refusal(self, game: "Shahrazad", seat: int, move: str) -> Reason | None:
        return None if move in self.columns(game) else self.misfit(game, seat, move)

    def misfit(self, game: "Shahrazad", seat: int, move: str) -> Reason:
        letters = listed((each[-1] for each in self.columns(game)), "or")
        return Reason(f"{quote(move)} keeps no column of the table", "S6.4", f"Type keep and one of {letters}.")
