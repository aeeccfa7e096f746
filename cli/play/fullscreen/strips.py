"""The strips that a player acts on: the bar of parts, and the question with its list."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from ....engines.words import counted
from ...boards import BAD, DIM, MARK, STRONG, fit, flow, frame, hanging, wrap
from ...boards.part import lines_of
from ...boards.rows import without_repeats
from . import again
from .browser import Browser
from .menu import Row, rows_for
from .scene import Scene

_LIT = "reverse"


def bar(
    names: Sequence[str], page: str, lacking: Sequence[str], place: str, width: int
) -> tuple[Text, list[tuple[range, str]]]:
    """Every page's name, with a + before those that have more than the board shows; and the columns of each."""
    labels = [f" {'+' if name in lacking else ''}{name} " for name in names]
    end = f" {place} " if place else ""
    room, first = width - 4 - len(end), 0
    while first < names.index(page) and sum(map(cell_len, labels[first : names.index(page) + 2])) > room:
        first += 1
    line, tabs = Text.assemble(("─…" if first else "──", DIM)), []
    for name, label in list(zip(names, labels, strict=True))[first:]:
        if line.cell_len + cell_len(label) > room + 2:
            line.append("…", DIM)
            break
        tabs.append((range(len(line), len(line) + len(label)), name))
        line.append(label, _LIT if name == page else "" if name in lacking else DIM)
    return line.append("─" * (width - line.cell_len - len(end)), DIM).append(end, STRONG), tabs


def too_small(width: int) -> Text:
    """A line that takes the bar's place in too small a window."""
    return Text(fit("── The window is too small for this board. ← → show each part.", width), BAD)


def status(scene: Scene, width: int) -> list[Text]:
    goal = frame.goal(scene.view).forms[0][1]
    assert callable(goal)
    lines = [] if scene.view.lesson else lines_of(goal(width), width)
    lines += frame.status(scene.view).in_full(width, 0)
    ask = again.QUESTION if again.is_offered(scene.keyboard) else scene.keyboard.request
    return lines + lines_of([Text(ask, f"{STRONG} {_LIT}")] if ask else [], width)


def _is_open(scene: Scene) -> bool:
    return bool(scene.view.moves) and scene.keyboard.match.game.decision.open_ended


def longest_list(scene: Scene) -> int:
    if again.is_offered(scene.keyboard):
        return len(again.ANSWERS)
    rows = len(rows_for(scene.keyboard, ""))
    return rows + (len(scene.view.forms) if _is_open(scene) else 0) if scene.keyboard.shows_moves else 0


def question(
    browser: Browser, asked: list[Text], width: int, usual: int, most: int
) -> tuple[list[Text], list[tuple[int, int]]]:
    """The question, a note and the list; and for each row in view, its line and its place in the list.

    They take the `usual` number of lines below the question, or up to `most` to explain a move in full.
    """
    rows, row = browser.rows, browser.row
    note = (
        _forms(browser, width)[: usual - bool(rows)] if not rows or len(rows) > usual or _is_open(browser.scene) else []
    )
    count = usual - len(note)
    focus = browser.chosen if browser.chosen is not None else browser.first_row
    lead = min(max((cell_len(each.label) for each in rows), default=0), width // 2)
    in_full = _in_full(row, browser.chosen is not None, lead, width) if row else []
    if len(note) + len(in_full) > most:
        note = []
    if len(in_full) > most:
        in_full[most - 1 :] = [Text(fit(f"{in_full[most - 1].plain.rstrip()} …", width), in_full[0].style)]
    count = max(1, min(count, most - len(note) - len(in_full[1:])))
    browser.first_row = max(0, min(browser.first_row, focus, len(rows) - count), focus - count + 1)
    lines, places = [*asked, *note], []
    in_view = [(each.label, each.explain()) for each in rows[browser.first_row : browser.first_row + count]]
    for index, (label, text) in enumerate(without_repeats(in_view), browser.first_row):
        for line in in_full if rows[index] is row else [_in_brief(label, text, lead, width)]:
            places.append((len(lines), index))
            lines.append(line)
    return lines + [Text()] * (len(asked) + usual - len(lines)), places


def _label(label: str, chosen: bool, lead: int) -> str:
    return f"{MARK if chosen else ' '} {label}{' ' if lead - cell_len(label) else ''}  "


def _in_brief(label: str, text: str, lead: int, width: int) -> Text:
    line = Text.assemble((_label(label, False, lead), STRONG), text)
    line.truncate(width, overflow="ellipsis")
    return line


def _in_full(row: Row, chosen: bool, lead: int, width: int) -> list[Text]:
    """The explanation runs on below the move, since a deep indent would cost lines."""
    label, text = _label(row.label, chosen, lead), row.explain()
    first = next(iter(wrap(text, max(1, width - cell_len(label)))), "")
    first = first if text.startswith(f"{first} ") or first == text else ""
    lines = [Text.assemble((label, STRONG), first), *hanging("    ", text[len(first) :].lstrip(), width)]
    lines = lines[:1] if first == text else lines
    for line in lines:
        line.truncate(width, overflow="ellipsis", pad=chosen)
        line.style = _LIT if chosen else ""
    return lines


def _forms(browser: Browser, width: int) -> list[Text]:
    """How long the list is, and the kinds of move that it holds."""
    keyboard, view, count = browser.scene.keyboard, browser.scene.view, len(browser.rows)
    if browser.path:
        return [Text(f"{(browser.chosen or 0) + 1} of {count}. Esc goes back.", DIM)]
    if browser.chosen is not None:
        lead = f"{browser.chosen + 1} of {count}"
    elif count:
        lead = (
            counted(count, "match", "matches")
            if browser.typed.strip()
            else counted(count, "move" if count == len(view.moves) else "choice")
        )
    elif not keyboard.ready or keyboard.seat not in view.to_act:
        return []
    else:
        lead = "Your move stays hidden" if keyboard.is_watched else "Moves"
    if count and not any(row.move or row.leads_to for row in browser.rows):
        return [Text(lead, DIM)]
    game = keyboard.match.game
    if _is_open(browser.scene):  # the list cannot show how an answer is written, so no form is cut
        return [Text(line.plain, DIM) for line in flow(f"{lead}: ", view.forms, width, " | ")]
    starts, shortcut = dict.fromkeys(move.split()[0] for move in view.moves), game.shortcut()
    open_now = [form for form in view.forms if form.split()[0] in starts or form[0].isupper()]
    extra = [shortcut.form] if shortcut and shortcut.form.split()[0] in starts else []
    verbs = dict.fromkeys(form.split()[0] for form in open_now)
    wordings = [f"{lead}: {' | '.join(each)}" for each in (open_now + extra, open_now, [*verbs, *extra])]
    return [Text(fit(next((each for each in wordings if cell_len(each) <= width), wordings[-1]), width).rstrip(), DIM)]
