"""The mausoleum and the soldier step (section 10)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import counted, listed
from ..state import DECKS, LINES, Player
from ..words.phrases import in_full, metric_words
from .choices import ZhanguoChoice, unknown_refusal
from .gains import free_soldier

if TYPE_CHECKING:
    from ..game import Zhanguo


def space_refusal(game: "Zhanguo", player: Player, space: int) -> Reason | None:
    tile = game.state.layout.mausoleum_tiles[space]
    if space in player.placed:
        return Reason(f"you already have a soldier on {tile}", "Z10.4")
    if len(game.state.sites.soldiers[space]) >= len(game.spots):
        return Reason(f"{tile} has no free spot", "Z10.4")
    for metric, least in game.pack.objective[tile].needs.items():
        if (value := game.pack.metric[metric](player)) < least:
            return Reason(f"{tile} needs {counted(least, *metric_words(metric))}, and you have {value}", "Z10.1")
    return None


def meets(game: "Zhanguo", player: Player, tile: str) -> bool:
    for metric, least in game.pack.needs[tile]:  # noqa: SIM110  (a generator would double the cost of a turn's end)
        if metric(player) < least:
            return False
    return True


def open_spaces(game: "Zhanguo", player: Player) -> list[int]:
    """Those that `space_refusal` allows, found quickly since most turns ask."""
    soldiers = game.state.sites.soldiers
    return [
        space
        for space, tile in enumerate(game.state.layout.mausoleum_tiles)
        if meets(game, player, tile) and space not in player.placed and len(soldiers[space]) < len(game.spots)
    ]


def unlock_refusal(game: "Zhanguo", player: Player) -> Reason | None:
    if not player.locked:
        return Reason("you have no locked soldier", "Z10.3")
    price = game.params.unlock_tokens
    if short := [deck for deck, held in zip(DECKS, player.tokens, strict=True) if held < price]:
        return Reason(f"unlocking costs {counted(price, 'token')} of each kind, and you lack {listed(short)}", "Z10.3")
    return None


def can_unlock(game: "Zhanguo", player: Player) -> bool:
    """Whether `unlock_refusal` allows it, found quickly since every turn asks."""
    return player.locked > 0 and min(player.tokens) >= game.params.unlock_tokens


def unlock(game: "Zhanguo", seat: int) -> None:
    held, price = game.state.players[seat - 1].tokens, game.params.unlock_tokens
    for deck in range(len(held)):
        held[deck] -= price
        game.state.tokens[deck] += price
    free_soldier(game, seat, "tokens of all three kinds")


def place(game: "Zhanguo", seat: int, space: int) -> None:
    player, seats = game.state.players[seat - 1], game.state.sites.soldiers[space]
    points = game.spots[len(seats)]
    seats.append(seat)
    player.entrance -= 1
    player.placed.append(space)
    player.vp += points
    text = "{who} places a soldier on {tile}, for {points} VP"
    game.tell("placed-soldier", seat, "Z10.1", text, tile=game.state.layout.mausoleum_tiles[space], points=points)
    game.cite("Z2.8", "Z10.4", "Z15.6", "Z15.14")


def _explain_place(game: "Zhanguo", player: Player, space: int) -> str:
    taken, tokens = len(game.state.sites.soldiers[space]), game.state.layout.mausoleum_tokens
    text = f"score {game.spots[taken]} VP"
    if lines := sum(space in line and {*player.placed, space}.issuperset(line) for line in LINES):
        text += f"; completes {counted(lines, 'line')}, for {lines * game.params.line_vp} VP at the end"
    if tokens and not taken:
        text += f"; then token {tokens[space]}: {in_full(game.pack.effect[tokens[space]])}"
    return text


class SoldierStep(ZhanguoChoice):
    all_forms = ("unlock", "place TILE", "end")
    rule = "Z10.3"

    def prompt(self, game: "Zhanguo") -> str:
        return "Soldier step: unlock or place soldiers, or end"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        player = game.state.players[seat - 1]
        moves = ["unlock"] if can_unlock(game, player) else []
        if player.entrance:
            tiles = game.state.layout.mausoleum_tiles
            moves += [f"place {tiles[space]}" for space in open_spaces(game, player)]
        moves.append("end")
        return moves

    def skipped(self, game: "Zhanguo", moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        if move == "end":
            return
        game.cite("Z4.4", "Z10.3")
        game.push(self)
        if move == "unlock":
            unlock(game, seat)
            return
        layout = game.state.layout
        space = layout.mausoleum_tiles.index(move.split()[1])
        place(game, seat, space)
        if layout.mausoleum_tokens and len(game.state.sites.soldiers[space]) == 1:
            game.cite("Z10.6", "Z15.15")
            token = layout.mausoleum_tokens[space]
            game.resolve(seat, game.pack.effect[token], f"mausoleum token {token}")

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        if move == "end":
            return "end the soldier step; soldiers at the entrance stay there"
        if move == "unlock":
            return f"pay {counted(game.params.unlock_tokens, 'token')} of each kind to bring a soldier to the entrance"
        space = game.state.layout.mausoleum_tiles.index(move.split()[1])
        return _explain_place(game, game.state.players[seat - 1], space)

    def word_refusal(self, game: "Zhanguo", seat: int, slot: str, word: str) -> Reason | None:
        return unknown_refusal(word, game.state.layout.mausoleum_tiles, "a mausoleum tile", "Z10.1")

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        player = game.state.players[seat - 1]
        if move == "end":
            return None
        if move == "unlock":
            return unlock_refusal(game, player)
        if reason := space_refusal(game, player, game.state.layout.mausoleum_tiles.index(move.split()[1])):
            return reason
        return (
            None if player.entrance else Reason("you have no soldier at the entrance", self.rule, "Unlock one first.")
        )
