"""Unhappy King Charles!: which part of the map is in question."""

import re
from collections import Counter
from collections.abc import Iterable

from ....engines.king_charles.view import Board
from ....saves.view import View


def areas_named(board: Board, words: Iterable[str]) -> list[str]:
    """The areas that the words name, themselves or by a general or a notable who is there."""
    where = {each.id: each.seat for side in board.sides for each in side.notables}
    where |= {man.id: stack.area for side in board.sides for stack in side.stacks for man in stack.generals}
    where |= {area.id: area.id for area in board.areas}
    return list(dict.fromkeys(where[word] for word in words if word in where))


def areas_offered(view: View) -> list[str]:
    return areas_named(view.board, (word for move in view.moves for word in move.split()[1:2]))


def place_in_question(view: View, target: str | None) -> str:
    """An area or a region. In order: the march, a lesson's, the choice at hand, the latest news, the largest army."""
    board: Board = view.board
    if place := board.force.area if board.force else target:
        return place
    words = re.findall(r"[\w-]+", view.lesson.text.lower()) if view.lesson else []
    if taught := areas_named(board, words) or [each.id for each in board.regions if each.id in words]:
        return taught[-1]
    if offered := areas_offered(view):
        regions = Counter(area.region for area in board.areas if area.id in offered)
        return offered[0] if len(offered) == 1 else regions.most_common(1)[0][0]
    ids = {name: area.id for area in board.areas for name in (area.name, area.id)}
    for text in [view.prompt, *(event.text for event in reversed(view.events))]:
        if named := [
            (text.rfind(name), len(name), id) for name, id in ids.items() if name in text and _says(text, name)
        ]:
            return max(named)[2]
    stacks = board.sides[(view.seat or (view.to_act or [1])[0]) - 1].stacks
    return max(stacks, key=lambda stack: (bool(stack.generals), stack.brigades)).area if stacks else board.capital


def _says(text: str, name: str) -> bool:
    """Whether the text has the name as a whole word, and not in a title such as the Earl of Newcastle."""
    return bool(re.search(rf"(?<![\w-])(?<!of ){re.escape(name)}(?![\w-])", text))
