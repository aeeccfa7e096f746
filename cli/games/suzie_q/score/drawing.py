"""What `suzie-q score` shows a person. Imported only then, since it loads Rich."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.digits import left
from .....engines.suzie_q.rules.results import Result, Round
from .....engines.words import counted, plain, spaced
from .....saves.sheets.option_lines import in_force
from ....boards import STRONG, columns, fit, hanging, heading, name_width, wrap
from ..board import draw_rounds, draw_standings, points_sum

if TYPE_CHECKING:
    from .game import Game
    from .standings import Standing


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
    passes = f"passes, with the bonus of {result.bonus}" if result.bonus else "passes"
    return f"{passes}: {result.why}" if options.mode == "same" else passes


def draw_game(game: "Game", width: int, *, rounds: int | None = None) -> Iterator[Text | str]:
    """The standings, below all the rounds or the last so many."""
    if shown := game.rounds if rounds is None else game.rounds[len(game.rounds) - rounds :]:
        yield from draw_rounds(shown, game.options.rounds, width)
        yield ""
    notes = ["wins" if s + 1 in game.winners else "left" if s in game.away else "" for s in range(len(game.names))]
    digits_left = [left(crossed) for crossed in game.card.crossed]
    yield from draw_standings(game.names, digits_left, game.card.totals, notes, over=game.over)
    yield from _rules(game.options, width)


def draw_evening(
    paths: Sequence[str], games: Sequence["Game"], standings: Sequence["Standing"], width: int
) -> Iterator[Text | str]:
    for path, game in zip(paths, games, strict=True):
        state = "" if game.over else f"unfinished: {len(game.rounds)} of {game.options.rounds} rounds"
        yield heading(wrap(plain(path), width - 36)[-1], state, width)
        yield from draw_game(game, width, rounds=0)
        yield ""
    yield heading("The evening", "", width)
    room = name_width([each.name for each in standings])
    rows: list[list[str | Text]] = [[Text(title, STRONG) for title in ("", "Games", "Wins", "Total")]]
    for each in standings:
        rows.append([fit(each.name, room), str(each.games), str(each.wins), Text(str(each.total), STRONG)])
    yield from columns(rows, "<>>>")


def draw_season(games: int, standings: Sequence["Standing"], width: int) -> Iterator[Text | str]:
    yield heading("The season", counted(games, "game"), width)
    room = name_width([each.name for each in standings], max(width - 46, 8))
    titles = ("Place", "", "Games", "Wins", "Total", "Average", "Best")
    rows: list[list[str | Text]] = [[Text(title, STRONG) for title in titles]]
    for each in standings:
        before = [str(each.place), fit(each.name, room), str(each.games), str(each.wins)]
        rows.append([*before, Text(str(each.total), STRONG), f"{each.average:.1f}", str(each.best)])
    yield from columns(rows, "><>>>>>")
