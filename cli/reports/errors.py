"""An error as a user of the command line reads it, with its flags and commands spelt for the shell."""

from ...engines.errors import TurnpipeError
from ...engines.words import plain
from ..quoting import spelt


def error_text(error: TurnpipeError, *, with_path: bool = True) -> str:
    text = error.worded(spelt, with_path=with_path)
    if error.code == "merge-conflict":
        from .conflicts import how_to_resolve

        text += how_to_resolve(error.path)
    return text


def error_document(error: TurnpipeError) -> dict[str, object]:
    message = " ".join(map(plain, error_text(error).split("\n")))
    return {"error": {"code": error.code, "message": message, "rule": error.rule}}
