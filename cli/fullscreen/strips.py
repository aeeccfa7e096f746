"""The strips that a player acts on: the bar of parts, and the question with its list."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from ...engines.words import counted
from ..boards import BAD, DIM, MARK, STRONG, fit, frame, hanging, wrap
from ..boards.part import lines_of
from . import again
from .browser import Browser
from .menu import Row
from .scene import Scene

_LIT = "reverse"


def bar(
    names: Sequence[str], page: str, lacking: Sequence[str], place: str, width: int
) -> tuple[Text, list[tuple[range, str]]]:
    """Every page's name, with a + before those that have more than the board shows; and the columns of each."""
    labels = [f" {'+' * (name in lacking)}{name} " for name in names]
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
    """In place of the bar."""
    return Text(fit("── The window is too small for this board. ← → show each part.", width), BAD)


def status(scene: Scene, width: int) -> list[Text]:
    lines = frame.status(scene.view).in_full(width, 0)
    ask = again.QUESTION if again.is_offered(scene.keyboard) else scene.keyboard.request
    return lines + lines_of([Text(ask, f"{STRONG} {_LIT}")] * bool(ask), width)


def longest_list(scene: Scene) -> int:
    if again.is_offered(scene.keyboard):
        return len(again.ANSWERS)
    return len(scene.view.moves) if scene.keyboard.shows_moves else 0


def question(
    browser: Browser, asked: list[Text], width: int, usual: int, most: int
) -> tuple[list[Text], list[tuple[int, int]]]:
    """The question, a note and the list; and for each row in view, its line and its place in the list.

    They take the `usual` number of lines below the question, or up to `most` to explain a move in full.
    """
    rows, row = browser.rows, browser.row
    note = _forms(browser, width) if not rows or len(rows) > usual > 1 else []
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
    for index, each in enumerate(rows[browser.first_row : browser.first_row + count], browser.first_row):
        for line in in_full if each is row else [_in_brief(each, lead, width)]:
            places.append((len(lines), index))
            lines.append(line)
    return lines + [Text()] * (len(asked) + usual - len(lines)), places


def _label(row: Row, chosen: bool, lead: int) -> str:
    return f"{MARK if chosen else ' '} {row.label}{' ' * (lead - cell_len(row.label))}  "


def _in_brief(row: Row, lead: int, width: int) -> Text:
    line = Text.assemble((_label(row, False, lead), STRONG), row.explain())
    line.truncate(width, overflow="ellipsis")
    return line


def _in_full(row: Row, chosen: bool, lead: int, width: int) -> list[Text]:
    """The explanation runs on below the move, since a deep indent would cost lines."""
    label, text = _label(row, chosen, lead), row.explain()
    first = next(iter(wrap(text, max(1, width - cell_len(label)))), "")
    first = first if text.startswith(f"{first} ") or first == text else ""
    lines = [Text.assemble((label, STRONG), first), *hanging("    ", text[len(first) :].lstrip(), width)]
    lines = lines[:1] if first == text else lines
    for line in lines:
        line.truncate(width, overflow="ellipsis", pad=chosen)
        line.style = _LIT * chosen
    return lines


def _forms(browser: Browser, width: int) -> list[Text]:
    """How long the list is, and the kinds of move that it holds, on one line."""
    keyboard, view, count = browser.scene.keyboard, browser.scene.view, len(browser.rows)
    if browser.chosen is not None:
        lead = f"{browser.chosen + 1} of {count}"
    elif count:
        lead = counted(count, "match", "matches") if browser.typed.strip() else counted(count, "move")
    elif not keyboard.ready or keyboard.seat not in view.to_act:
        return []
    else:
        lead = "Your move stays hidden" if keyboard.is_watched else "Moves"
    if count and not browser.rows[0].move:
        return [Text(lead, DIM)]
    starts, shortcut = dict.fromkeys(form.split()[0] for form in view.forms), keyboard.match.game.shortcut()
    extra = [shortcut.form] if shortcut and shortcut.form.split()[0] in starts else []
    wordings = [" | ".join([*view.forms, *extra]), " | ".join(view.forms), " | ".join([*starts, *extra])]
    forms = next((each for each in wordings if len(lead) + 2 + cell_len(each) <= width), wordings[-1])
    return [Text(fit(f"{lead}: {forms}", width).rstrip(), DIM)]
