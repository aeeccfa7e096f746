"""How the race stands, and whether it can end before a seat's next turn."""

from typing import TYPE_CHECKING

from ...words import counted, standing
from ..pack import GREEN, YELLOW
from ..rules.course import AHEAD

if TYPE_CHECKING:
    from ..game import ElephantRally


def goal(game: "ElephantRally", seat: int | None) -> str:
    aim = f"The first past column {game.course.length} wins."
    return f"{aim} {standing(game.names, game.scores(), seat)}" if all(game.scores()) else aim


def warnings(game: "ElephantRally", seat: int | None) -> list[str]:
    if not game.to_act or not all(game.scores()):
        return []
    found = []
    if finisher := _finisher(game, _rivals_to_come(game, seat), seat):
        found.append(_can_end(game, finisher, "before your next turn" if seat else "within a round"))
    elif seat == game.active_seat() and (finisher := _finisher(game, [seat], None)):
        found.append(_can_end(game, finisher, "this turn"))
    if game.state.turns + game.player_count >= game.pack.max_rounds * game.player_count:
        found.append("The sun is setting: within a round, whoever is farthest ahead wins.")
    return found


def _can_end(game: "ElephantRally", finisher: int, when: str) -> str:
    to_go = counted(game.course.length + 1 - game.scores()[finisher - 1], "column")
    return f"{game.names[finisher - 1]} has {to_go} to go: the race can end {when}."


def _rivals_to_come(game: "ElephantRally", seat: int | None) -> list[int]:
    """Those who move before the seat's next turn, in order."""
    count = game.player_count
    order = [(game.active_seat() - 1 + later) % count + 1 for later in range(count)]
    return order[1:] if order[0] == seat else order[: order.index(seat)] if seat else order


def _finisher(game: "ElephantRally", movers: list[int], seat: int | None) -> int | None:
    """Who might be first over, if each mover in turn had the best cards, an open road, and everybody else to push."""
    columns = game.scores()
    for mover in movers:
        if not (game.state.hands[mover - 1] or mover == game.active_seat()):
            continue
        start, last = columns[mover - 1], mover
        columns[mover - 1] += _longest_turn(game, start)
        for column, other in sorted((column, other) for other, column in enumerate(columns, 1) if other != mover):
            if start < column <= columns[last - 1]:
                columns[other - 1], last = columns[last - 1] + 1, other
        if columns[last - 1] > game.course.length:
            return last if last != seat else mover
    return None


def _longest_turn(game: "ElephantRally", column: int) -> int:
    """The most columns that one turn can gain (E3.1, E8.4)."""
    cards = game.pack.cards.values()
    green, yellow = (max((c.points for c in cards if c.colour == colour), default=0) for colour in (GREEN, YELLOW))
    points = max(green + yellow, *(card.points for card in cards))
    road = game.course.terrain[column * AHEAD : (column + points + 1) * AHEAD]
    return points + max((bonus for stall, (_, bonus) in game.pack.bonuses.items() if stall in road), default=0)
