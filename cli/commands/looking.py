"""The verbs that read a game and change nothing."""

import sys
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.words import quote, whole_number
from ...saves.session import Session
from ..shell import output
from ..shell.flags import File, ForceOutput, Json, Seat, To, text_option
from ..shell.source import Source


def _print_rows(rows: list[tuple[str, str]], separator: str) -> None:
    """Laid out for a person at a terminal, and a row a line for a script."""
    if output.is_terminal(sys.stdout):
        from ..boards.screen import print_beside

        print_beside(rows)
    else:
        output.say("\n".join(map(separator.join, rows)))


def show(
    ctx: typer.Context,
    seat: Seat = None,
    part: Annotated[
        list[str] | None, text_option("--part", metavar="NAME", help="Only this part, in full. May be repeated.")
    ] = None,
    whole: Annotated[bool, typer.Option("--all", help="The whole board, even if the window is too short.")] = False,
    svg: Annotated[str | None, text_option("--svg", metavar="FILE", help="Also write the board as a picture.")] = None,
    force: ForceOutput = False,
    to: To = None,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Print the board.

    At a terminal it fits the window, and one line names the parts left out.

    Examples:
      turnpipe GAME show
      turnpipe GAME show --part scores
      turnpipe GAME show -f friday.json --as ann --json
      turnpipe GAME show --svg board.svg
    """
    source = Source(ctx.obj, file)
    if part and (whole or as_json):
        raise UsageError("usage", f"{'--all' if whole else '--json'} gives the whole board. Drop it, or drop --part.")

    def draw(session: Session) -> None:
        if part:
            from ..boards.screen import print_named_parts

            print_named_parts(session.view(), part)
        else:
            source.show(session, as_json=as_json, whole=whole)

    if svg is None and not force:
        draw(source.session(seat).after(to))
        return
    from ..pictures.game import PICTURE, picture
    from ..shell.destinations import destinations

    with destinations({"--svg": svg}, force=force) as places:
        session = source.session(seat).after(to)
        places.at(svg or "", PICTURE).write(picture(session.match.view() if seat is None else session.view()).encode())
        draw(session)


def moves(
    ctx: typer.Context,
    seat: Seat = None,
    explain: Annotated[bool, typer.Option("--explain", help="Add a tab and what each move does.")] = False,
    to: To = None,
    file: File = None,
    as_json: Json = False,
) -> None:
    """List the legal moves, one a line.

    Examples:
      turnpipe GAME moves --explain
      turnpipe GAME moves -f g.json | sed -n 1p | xargs turnpipe GAME move -f g.json
    """
    session = Source(ctx.obj, file).session(seat).after(to)
    if not explain:
        output.answer(as_json, session.moves(), "\n".join(session.moves()))
    elif as_json:
        output.say_json(session.explained())
    else:
        rows = [(each.move, each.text) for each in session.explained()]
        if output.is_terminal(sys.stdout):  # a script may pick any one line, so in a pipe each is whole
            from ..boards.screen import without_repeats

            rows = list(without_repeats(rows))
        _print_rows(rows, "\t")


def log(
    ctx: typer.Context,
    seat: Seat = None,
    since: Annotated[
        str | None, text_option("--since", metavar="N|me", help="Only what came after move N, or after your last.")
    ] = None,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Tell the story so far, as one seat may know it.

    Examples:
      turnpipe GAME log
      turnpipe GAME log -f friday.json --as ann --since me
    """
    mine, after = (since or "").lower() == "me", whole_number(since or "")
    if since is not None and after is None and not mine:
        raise UsageError("usage", f"--since takes a move's number, or me, not {quote(since)}.")
    session = Source(ctx.obj, file).session(seat)
    story = session.news() if mine else session.story(after)
    rows, previous = [], 0
    for event in story:
        rows.append((f"{event.move if event.move != previous else '':>4}", event.text))
        previous = event.move
    if as_json or not story:
        output.answer(as_json, story, f"Nothing has happened {'yet' if since is None else 'since'}.")
    else:
        _print_rows(rows, "  ")


def export(
    ctx: typer.Context,
    force: Annotated[bool, typer.Option("--force", help="Even if that shows a rival's secrets.")] = False,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Print the move log, which holds the seed and every secret.

    Examples:
      turnpipe GAME export > friday.log
      turnpipe replay friday.log
    """
    from ...saves.formats import move_log
    from ...saves.secrecy import holds_secret

    session = Source(ctx.obj, file).session()
    match = session.match
    if session.is_stranger and not force and holds_secret(match.game, sealed=match.header.sealed):
        raise UsageError(
            "force-needed",
            "The game is not over, and its log would show a secret move, a hand or luck to come.\n"
            "If everybody agrees, add --force.",
        )
    text = move_log.export(match)
    if as_json:
        output.say_json({"log": text, "over": not match.game.to_act})
    else:
        output.write(text.encode())
    if match.game.to_act:
        output.remark("The game is not over, and this log holds its seed and every secret.")
