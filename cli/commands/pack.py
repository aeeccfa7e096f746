from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.words import plain
from ...saves.formats.pack_file import load_pack, parse_pack
from ..app.verbs import pack as verb
from ..reports.printer import Printer
from ..shell.streams import read_stdin


def pack(
    game_type: type[AnyGame],
    out: Printer,
    path: Annotated[str | None, typer.Argument(metavar="[FILE]", help="A pack to check; - is stdin.")] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of packs.")] = False,
) -> None:
    """Print the default content pack, or check your own.

    Examples:
      turnpipe GAME pack > mine.json
      turnpipe GAME pack mine.json
      turnpipe GAME new --pack mine.json
    """
    if path is None:
        out.write(verb.pack(game_type, schema=schema))
        return
    if schema:
        raise UsageError("usage", "Give a file to check or --schema, not both.")
    _ = parse_pack(game_type, read_stdin()) if path == "-" else load_pack(game_type, path)
    out.answer({"path": plain(path), "ok": True}, f"{plain(path)} is a valid pack for {game_type.name}.")
