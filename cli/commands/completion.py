from pathlib import Path
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.words import quote, suggest
from ..reports.printer import Printer
from ..shell.lookup import SHELLS


def completion(out: Printer, shell: Annotated[str, typer.Argument(metavar="SHELL", help="bash, zsh or fish.")]) -> None:
    """Print the script that makes Tab complete legal moves.

    Examples:
      eval "$(turnpipe completion bash)"
      eval "$(turnpipe completion zsh)"
      turnpipe completion fish | source
    """
    if shell.lower() not in SHELLS:
        raise UsageError("usage", f"There is no completion for {quote(shell)}. {suggest(shell, SHELLS)}")
    script = (Path(__file__).parents[2] / "completions" / SHELLS[shell.lower()]).read_text(encoding="utf-8")
    out.answer({"shell": shell.lower(), "script": script}, script.rstrip())
