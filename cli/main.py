"""The process: from argv to an exit code."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import NoReturn


def main() -> NoReturn:
    # A command is over in a blink, and collecting garbage would be a fifth of that. Long ones turn it on.
    gc.disable()
    try:
        arguments = sys.argv[1:]
        if sys.platform == "win32":
            from .shell.windows import expand_wildcards, prepare_streams

            prepare_streams()
            arguments = expand_wildcards(arguments)
        code = run(arguments)
    except KeyboardInterrupt:
        from .shell.output import is_saved

        os._exit(0 if is_saved() else 130)  # a flush at exit might wait again
    if gc.isenabled() or sys.gettrace() or sys.getprofile():
        gc.freeze()
        sys.exit(code)
    # Nor does a quick command wait while Python takes its modules apart: all its output is flushed as it is written.
    os._exit(code)


def run(arguments: Sequence[str]) -> int:
    if arguments[:1] == ["__complete"]:
        from .shell.completion import answer_shell

        return answer_shell(arguments[1:])

    from ..engines.errors import CrashError, TurnpipeError
    from .shell import output
    from .shell.causes import (
        outside_cause,
        whose_bug,  # now, since later there may be no handle to load it with
    )

    try:
        from .shell.routing import dispatch

        return dispatch(list(arguments))
    except TurnpipeError as error:
        if output.is_saved() and error.code != "broken-game":  # a board that cannot be loaded must be heard of
            return 0
        named = any(word.partition("=")[0] == "--as" for word in arguments)
        if error.code == "bad-seat" and os.environ.get("TURNPIPE_AS") and not named:
            error.message += "\nThat name comes from TURNPIPE_AS. Change it, or add --as."
        output.error(error, as_json="--json" in arguments)
        return 0 if output.is_saved() else error.exit_code
    except Exception as failure:
        crash: TurnpipeError | None = outside_cause(failure)
        if crash is None:
            import traceback  # Python's own, which shows no local variables: they hold the hands

            crash = CrashError("internal", f"{traceback.format_exc()}{whose_bug(arguments[0] if arguments else '')}")
        output.error(crash, as_json="--json" in arguments)
        return 0 if output.is_saved() else crash.exit_code
