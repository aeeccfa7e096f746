"""What follows a change: the board or, in a pipe, the new save."""

from ...engines.words import counted
from ...saves.formats.save_file import dump_save
from ..app.shown import Shown
from .printer import Printer


def print_change(out: Printer, shown: Shown, *, is_kept: bool) -> None:
    """Print the result of a change. `is_kept` is whether a file holds it."""
    if shown.warning:
        out.remark(shown.warning)
    if (luck := shown.match.game.chance.waiting) and (luck.draw or luck.roll):
        left = [counted(len(luck.draw), "staged card")] if luck.draw else []
        left += [counted(len(luck.roll), "staged die", "staged dice")] if luck.roll else []
        out.remark(f"Still waiting: {' and '.join(left)}.")
    if is_kept:
        out.shown(shown)
    elif out.is_terminal:
        out.shown(shown, spare=1)
        out.remark("Nothing was saved. Add > FILE to keep this game, or play with -f FILE.")
    else:
        if (expanded := shown.match.expanded(shown.mover)) and expanded.left:
            out.remark(expanded.text)
        out.write(dump_save(shown.match))
