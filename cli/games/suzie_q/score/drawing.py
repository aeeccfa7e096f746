"""What `suzie-q score` shows a person. Imported only then, since it loads Rich."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.digits import left
from .....engines.suzie_q.rules.results import Result, Round
from .....engines.words import plain, spaced
from .....saves.sheets.option_lines import in_force
from ....boards import STRONG, columns, fit, hanging, heading, name_width, wrap
from ....boards.suzie_q import draw_rounds, draw_standings, points_sum

if TYPE_CHECKING:
    from .evening import Standing
    from .game import Game


def _rules(options: SuzieQOptions, width: int) -> Iterator[Text]:
    if changed := in_force(options):
        yield from hanging("Scored with ", " · ".join(changed), width)


def draw_round(judged: Round, options: SuzieQOptions, width: int) -> Iterator[Text | str]:
    yield from _rules(options, width)
    room = name_width([result.name for result in judged.results])
    rows = [["", "Number", "Points", "Crossed"]]
    rows += [[fit(r.name, room), r.number or "-", points_sum(r), spaced(r.crossed)] for r in judged.results]
    lines = [line.plain for line in columns(rows, "<<><")]
    reasons = [f"Round {judged.round}", *(_reason(result, options) for result in judged.results)]
    indent = Text(lines[0]).cell_len + 2
    for line, reason in zip(lines, reasons, strict=True):
        yield from hanging(fit(line, indent), reason, width)


def _reason(result: Result, options: SuzieQOptions) -> str:
    if not result.passed:
        return result.why
    bonus = f", with the bonus of {result.bonus}" * bool(result.bonus)
    return f"passes{bonus}" + f": {result.why}" * (options.mode == "same")


def draw_game(game: "Game", width: int, *, rounds: bool = True) -> Iterator[Text | str]:
    if rounds and game.rounds:
        yield from draw_rounds(game.rounds, game.options.rounds, width)
        yield ""
    notes = ["wins" if seat in game.winners else "" for seat in range(1, len(game.names) + 1)]
    digits_left = [left(crossed) for crossed in game.card.crossed]
    yield from draw_standings(game.names, digits_left, game.card.totals, notes, over=game.over)
    yield from _rules(game.options, width)


def draw_evening(
    paths: Sequence[str], games: Sequence["Game"], standings: Sequence["Standing"], width: int
) -> Iterator[Text | str]:
    for path, game in zip(paths, games, strict=True):
        state = "" if game.over else f"unfinished: {len(game.rounds)} of {game.options.rounds} rounds"
        yield heading(wrap(plain(path), width - 36)[-1], state, width)
        yield from draw_game(game, width, rounds=False)
        yield ""
    yield heading("The evening", "", width)
    room = name_width([each.name for each in standings])
    rows: list[list[str | Text]] = [[Text(title, STRONG) for title in ("", "Games", "Wins", "Total")]]
    for each in sorted(standings, key=lambda each: (-each.total, -each.wins)):
        rows.append([fit(each.name, room), str(each.games), str(each.wins), Text(str(each.total), STRONG)])
    yield from columns(rows, "<>>>")
