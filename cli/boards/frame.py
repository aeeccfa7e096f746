"""What stands below every game's board: what just happened, whose move it is, and how to make it."""

import os
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import structs
from rich.text import Text

from ...engines.registry import find_game
from ...engines.seats import labels
from ...engines.words import counted, listed
from ...saves.disk.names import operand
from ...saves.view import View, ViewEvent
from ..quoting import CAN_CONTINUE, arguments, command
from . import BAD, DIM, GOOD, STRONG, fit, hanging, wrap
from .layout import Layout
from .part import MUST, NEEDED, SPARE, USEFUL, Draw, Part
from .you import voice_of

LESSON = "cyan"
_FEW_MOVES = 8
_MOST_EVENTS = 24  # that are shown without the earlier ones
_LINE = 78  # characters, for reckoning the lines that a text will take
# How so many lines rank among the parts of a board. News ranks lower, since `show` is asked for the board.
_EVENT_RANKS = {3: MUST + 1, 5: NEEDED - 1, 7: NEEDED + 5, 13: USEFUL + 5}
_NEWS_RANKS = {3: MUST + 1, 7: USEFUL - 1, 13: USEFUL + 5}


def events(view: View) -> Part:
    """The most important event, and as many more as there is room for."""
    told = view.events or view.news
    ranks, places = _EVENT_RANKS if view.events else _NEWS_RANKS, _by_importance(view, told)
    forms: list[tuple[int, Draw]] = []
    # To leave out just one would save no line.
    for count in [*range(1, min(len(told) - 1, _MOST_EVENTS)), len(told)]:
        texts = [told[place].text for place in sorted(places[:count])]
        lines = sum(1 + len(text) // _LINE for text in texts) + (count < len(told))
        rank = next((rank for most, rank in ranks.items() if lines <= most), SPARE)
        forms.append((rank if forms else MUST, partial(_events, texts, len(told) - count)))
    return Part("events", *forms)


def chief_event(view: View) -> ViewEvent:
    return view.events[_by_importance(view, view.events)[0]]


def _by_importance(view: View, told: Sequence[ViewEvent]) -> list[int]:
    """The events' places: our own notes, the game's headlines, and then the rest, the latest first."""
    headlines = ["note", *find_game(view.game).headlines]
    rank = [headlines.index(event.type) if event.type in headlines else len(headlines) for event in told]
    return sorted(range(len(told)), key=lambda place: (rank[place], -place))


def _events(texts: Sequence[str], left_out: int, width: int) -> Iterator[Text]:
    if left_out:
        yield Text(f"… `log` has {counted(left_out, 'more event')}", DIM)
    for text in texts:
        yield from hanging("• ", text, width)


def goal(view: View) -> Part:
    """How the game is won and how it stands, and then each warning that it may end."""
    counts = dict.fromkeys([min(1, len(view.warnings)), len(view.warnings)])
    ranks = (MUST + 1, NEEDED - 4)
    return Part("goal", *((rank, partial(_goal, view, count)) for rank, count in zip(ranks, counts, strict=False)))


def _goal(view: View, warnings: int, width: int) -> Iterator[Text]:
    if not view.over:
        yield Text(fit(view.goal, width).rstrip(), GOOD)
    yield from warning_lines(view.warnings[:warnings], width)


def warning_lines(warnings: Sequence[str], width: int) -> Iterator[Text]:
    for warning in warnings:
        yield from hanging("! ", warning, width, f"{STRONG} {BAD}")


def status(view: View) -> Part:
    return Part("status", (MUST, partial(_status, view)))


def _status(view: View, width: int) -> Iterator[Text]:
    names, lesson = labels(view.players), view.lesson
    if lesson:
        yield Text.assemble((f"Lesson {lesson.number}, {lesson.title}. ", f"{STRONG} {LESSON}"), (lesson.text, LESSON))
        if lesson.done:
            yield Text("Press Enter to go on.", f"{STRONG} reverse")
            return
    turn = "Game over. " if view.over else f"{listed(names[seat - 1] for seat in view.to_act)} to move. "
    turn = voice_of(view)(turn)
    staged = "Staged game. " if view.staged and not lesson else ""
    yield Text.assemble((staged, BAD), (turn, STRONG), view.result or "" if view.over else view.prompt)


def choices(view: View, *, all_listed: bool = True) -> Part:
    """A few moves are listed. Many, or long ones in a small window, give way to their forms."""
    if not all_listed:
        return Part("choices", (MUST, partial(_choices, structs.replace(view, moves=[]), False)))
    few = 0 < len(view.moves) <= _FEW_MOVES
    if few and len(" | ".join(view.moves)) > 1.5 * _LINE:
        return Part("choices", (MUST, partial(_choices, view, False)), (NEEDED + 4, partial(_choices, view, True)))
    return Part("choices", (MUST, partial(_choices, view, few)))


def _choices(view: View, each_move: bool, width: int) -> Iterator[Text]:
    if view.over or (view.lesson and view.lesson.done):
        return
    moves = view.moves if each_move else view.forms
    words = [f"{move} |" for move in moves[:-1]] + moves[-1:]
    if view.moves and not each_move:
        words.append(f" (`moves --explain` lists all {len(view.moves)})")
    line = "Moves:"
    for word in words:  # a move is never split between lines
        if len(line) + len(word) >= width and line != "Moves:":
            yield Text(line, DIM)
            line, word = " " * len("Moves:"), word.lstrip()
        line += f" {word}"
    yield Text(line, DIM)


def example(view: View, path: str | None, sample: str | None = None) -> Part:
    """A command to paste. A path of None is the terminal's own file. `sample` is a move that no list holds."""
    return Part("example", (MUST + 2, partial(_pasteable, view, path, sample)))


def _pasteable(view: View, path: str | None, sample: str | None, width: int) -> Iterator[Text]:
    """Draw the next command. One that is too long is continued with a backslash."""
    if view.over:
        return
    words = _next_command(view, path, sample)
    whole = f"  {command(view.game, *words)}"
    lines = [whole]
    if len(whole) > width and CAN_CONTINUE:
        lines = [f"  {command(view.game)} \\", "   "]
        for word in map(arguments, words):
            if len(f"{lines[-1]} {word} \\") > width:
                lines[-1:] = [f"{lines[-1]} \\", "   "]
            lines[-1] += f" {word}"
    yield from (Text(line, no_wrap=True) for line in lines)


def _next_command(view: View, path: str | None, sample: str | None) -> list[str]:
    """A command that works as it stands: a legal move, or the look at a seat's board that leads to one."""
    people = [seat for seat in view.to_act if view.kinds[seat - 1] == "person"]
    seat = view.seat if view.seat and view.seat in view.to_act else (people or view.to_act)[0]
    name, is_bot = view.players[seat - 1], view.kinds[seat - 1] == "bot"
    flags = ["-f", operand(path)] if path else []
    if view.private or view.kinds.count("person") > 1 or is_bot or os.environ.get("TURNPIPE_AS"):
        short = arguments(name) == name and len(name) <= 12 and name[0] not in "-@"
        flags += ["--as", name if short else str(seat)]
    if is_bot:
        return ["auto", *flags, "--bot", name[1:]]
    if not view.moves:
        return ["show", *flags]
    usual = (move for move in view.moves if move.split()[0] == view.forms[0].split()[0])
    return ["move", *flags, "--at", view.revision, *(sample or next(usual, view.moves[0])).split()]


def omissions(layout: Layout, width: int) -> Text:
    """The one line between the board and the rest. It is blank if all is shown."""
    if layout.cramped:
        return too_small(width)
    lists = {"Not shown": layout.left_out, "In brief": layout.in_brief}
    said = [f"{title}: {', '.join(names)}." for title, names in lists.items() if names]
    for words in (said, said[:1]):
        for remedy in ("See `show --part NAME` or `show --all`.", "See `show --part NAME`.", "(show --part)"):
            if len(line := " ".join([*words, remedy])) <= width:
                return Text(line if said else "", DIM)
    remedy = " … (show --all)"
    return Text(wrap(said[0], max(1, width - len(remedy)))[0].rstrip(",") + remedy, DIM)


def too_small(width: int) -> Text:
    wordings = (
        "The window is too small for this board. Enlarge it, or use `show --all`.",
        "Window too small: show --all",
    )
    return Text(next((each for each in wordings if len(each) <= width), fit("Window too small", width).rstrip()), BAD)
