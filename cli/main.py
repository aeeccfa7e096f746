"""The process: from argv to an exit code."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from .shell.streams import Streams


def main() -> NoReturn:
    # A command is over in a blink, and collecting garbage would be a fifth of that. Long ones turn it on.
    gc.disable()
    out = None
    try:
        arguments = sys.argv[1:]
        if sys.platform == "win32":
            from .shell.windows import expand_wildcards, prepare_streams

            prepare_streams()
            arguments = expand_wildcards(arguments)
        from .shell.streams import Streams

        code = run(arguments, out := Streams())
    except KeyboardInterrupt:
        os._exit(0 if out and out.has_saved else 130)  # a flush at exit might wait again
    if gc.isenabled() or sys.gettrace() or sys.getprofile():
        gc.freeze()
        sys.exit(code)
    # Nor does a quick command wait while Python takes its modules apart: all its output is flushed as it is written.
    os._exit(code)


def run(arguments: Sequence[str], out: "Streams | None" = None) -> int:
    """Carry out one command, and return its exit code."""
    from .app.failures import as_error  # now, since later there may be no handle to load it with
    from .shell.streams import Streams

    out = out or Streams()
    if arguments[:1] == ["__complete"]:
        from .shell.completion import answer_shell

        return answer_shell(arguments[1:], out)
    try:
        from .shell.routing import dispatch

        return dispatch(list(arguments), out)
    except Exception as failure:
        error = as_error(failure, arguments[0].lower() if arguments else "")
        # Once a change is saved, only a bug or a board that cannot be loaded is worth a word.
        if not out.has_saved or error is not failure or error.code == "broken-game":
            out.fail(error)
        return 0 if out.has_saved else error.exit_code
