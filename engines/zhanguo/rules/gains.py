"""Points and pieces that come without a choice, as far as the supplies allow (Z14.4)."""

from typing import TYPE_CHECKING

from ..state import DECKS

if TYPE_CHECKING:
    from ..game import Zhanguo


def score(game: "Zhanguo", seat: int, points: int, source: str, rule: str) -> None:
    game.state.players[seat - 1].vp += points
    if game.events is not None:
        game.tell("scored", seat, rule, "{who} scores {points} VP for {source}", points=points, source=source)


def take_tokens(game: "Zhanguo", seat: int, deck: int, wanted: int, rule: str) -> None:
    state = game.state
    count = min(wanted, state.tokens[deck])
    state.tokens[deck] -= count
    state.players[seat - 1].tokens[deck] += count
    if game.events is not None:
        text = "{who} takes " + ("{count}" if count else "no") + " {deck} token" + "s" * (count > 1)
        text += " (the supply is empty)" * (count < wanted)
        game.tell("took-tokens", seat, rule, text, count=count, deck=DECKS[deck])


def free_soldier(game: "Zhanguo", seat: int, source: str) -> None:
    player = game.state.players[seat - 1]
    if player.locked:
        player.locked -= 1
        player.entrance += 1
        game.tell("unlocked", seat, "Z10.2", "{who} unlocks a soldier, thanks to {source}", source=source)
    else:
        game.tell("lost", seat, "Z14.4", "{who} has no locked soldier for {source} to unlock", source=source)


def take_master(game: "Zhanguo", seat: int) -> None:
    player = game.state.players[seat - 1]
    if not player.master:
        player.master = True
        player.alchemy += 1
        game.tell("took-master", seat, "Z9.5", "{who} takes the Master Alchemist")
