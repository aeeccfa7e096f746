"""The verbs that look things up: rules, components and packs."""

import re
import sys
from typing import Annotated

import orjson
import typer

from ...engines import packs
from ...engines.errors import FileError, UsageError
from ...engines.game import AnyGame
from ...engines.rulebook import Rulebook
from ...engines.words import plain, quote, suggest
from ...saves.advice import command
from ...saves.formats.pack_file import load_pack, parse_pack
from ...saves.session import Session
from ..shell import output
from ..shell.flags import File, Json, Seat
from ..shell.source import Source, read_stdin


def rules(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[RULE]", help="A topic, a rule's number, or all.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Teach the game, or quote a topic or a numbered rule.

    Examples:
      turnpipe GAME rules
      turnpipe GAME rules 2.1
      turnpipe GAME rules all | less
    """
    book, query = Rulebook(ctx.obj), " ".join(words or [])
    keys = [topic.key for topic in book.topics]
    if rule := book.find_rule(query):
        tag = "P" if rule.published else "H"
        text, found = f"{rule.number} [{tag}] {rule.text}", [rule]
    elif query.lower() == "all":
        text, found = book.text, list(book.rules.values())
    elif not query:
        more = f"More: `turnpipe {ctx.obj.name} rules TOPIC`, a rule's number, or `all`. Topics: {', '.join(keys[1:])}."
        text, found = f"{book.preface}{book.topics[0].text}\n\n{more}", []
    elif topics := book.find_topics(query):
        names = [topic.name for topic in topics]
        text = "\n\n".join(topic.text for topic in topics)
        found = [each for each in book.rules.values() if each.topic in names]
    else:
        known = [number.lower() for number in book.rules] if re.search(r"\d\.\d", query) else keys
        raise UsageError("unknown-rule", f"There is no rule or topic {quote(query)}. {suggest(query, known)}")
    if as_json:
        output.say_json({"text": text, "rules": [each._asdict() for each in found], "topics": keys})
        return
    from rich.markdown import Markdown

    from ..boards.screen import print_parts, render, width
    from ..shell.pager import page

    text = re.sub(r"\b([A-Z]+\d+\.\d+) (?=\[[PH]\])", r"**\1** ", text)
    text = text.replace("[P]", "[published]").replace("[H]", "[house rule]")
    shown = [Markdown(text, code_theme="ansi_dark", inline_code_theme="ansi_dark", hyperlinks=False)]
    if not (output.is_terminal(sys.stdout) and page(render(shown, width()))):
        print_parts(shown)


def describe(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="ID", help="As the board or a move spells it.")],
    seat: Seat = None,
    file: File = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Read no save, and leave stdin alone.")] = False,
    as_json: Json = False,
) -> None:
    """Put a card, a tile, a space or a piece into plain English.

    With no game at hand, it describes the default components.

    Examples:
      turnpipe GAME describe ID
      turnpipe GAME describe -f friday.json ID
      while read -r id; do turnpipe GAME describe --no-save "$id"; done < ids.txt
    """
    game_type: type[AnyGame] = ctx.obj
    name = " ".join(" ".join(words).lower().split())
    session = None if no_save else _session_at_hand(Source(game_type, file), seat, name)
    content = session.match.game.pack if session else packs.built_in(game_type).content if game_type.pack_type else None
    glossary = (session.match.game if session else game_type).glossary(content)
    text = (session.describe(name) if session else glossary.describe(name)) or glossary.define(name)
    if not text and (shortcut := (session.match.game if session else game_type).shortcut()):
        text = shortcut.help() if name in ("shortcut", "shortcuts", shortcut.form.lower()) else None
    if not text:
        raise UsageError("unknown-id", f"Nothing is called {quote(name)}. {suggest(name, glossary.names())}")
    if as_json:
        output.say_json({"id": name, "text": text})
        return
    from ..boards.screen import width

    output.say(output.wrapped(text, width()))


def _session_at_hand(source: Source, seat: str | None, name: str) -> Session | None:
    try:
        return source.session_if_any(seat)
    except FileError as error:
        if source.path is None:  # in a `while read` loop, stdin is the rest of the list
            alone = command(
                source.game_type.name, "describe", "--no-save", *(["--"] if name.startswith("-") else []), name
            )
            cause = error.message if error.code == "wrong-game" else "What came on stdin is no usable save."
            error.message = f"{cause}\nTo leave stdin alone, add --no-save: {alone}"
        raise


def pack(
    ctx: typer.Context,
    path: Annotated[str | None, typer.Argument(metavar="[FILE]", help="A pack to check; - is stdin.")] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of packs.")] = False,
    as_json: Json = False,
) -> None:
    """Print the default content pack, or check your own.

    Examples:
      turnpipe GAME pack > mine.json
      turnpipe GAME pack mine.json
      turnpipe GAME new --pack mine.json
    """
    game_type: type[AnyGame] = ctx.obj
    if schema and path is not None:
        raise UsageError("usage", "Give a file to check or --schema, not both.")
    if schema:
        output.write(orjson.dumps(packs.schema(game_type), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    elif path is None:
        output.write(packs.built_in_text(game_type, game_type.pack_version))
    else:
        _ = parse_pack(game_type, read_stdin()) if path == "-" else load_pack(game_type, path)
        output.answer(
            as_json, {"path": plain(path), "ok": True}, f"{plain(path)} is a valid pack for {game_type.name}."
        )
