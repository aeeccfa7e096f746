"""`shahrazad score`: a round or a whole game, typed in from real tiles."""

import os
import re
import sys
from contextlib import nullcontext
from typing import Annotated

import typer
from msgspec import structs

from .....engines.errors import UsageError
from .....engines.shahrazad.options import DEFAULT_COLOURS, ShahrazadOptions
from .....engines.shahrazad.rules.scoring import verdict
from .....engines.words import plain, spaced
from .....saves.disk.files import naming_file
from ....reports.printer import Printer, wrapped
from ....shell.flags import takes_game_options, text_option
from ....terminal import is_terminal
from ...reading import Encoding, check_encoding, passed_over, read_bytes, read_text
from .game import Round, score_rounds
from .transcript import Transcript


@takes_game_options(but="start")
def score(
    out: Printer,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ROUND1 [ROUND2]]", help="For each column, its top tile's half-row, a colon and its tiles."
        ),
    ] = None,
    players: Annotated[int, typer.Option("--players", metavar="N", min=1, max=2, help="Sets the column limit.")] = 1,
    files: Annotated[
        list[str] | None, text_option("-f", "--file", metavar="FILE", help="Read one round, or both, from a file.")
    ] = None,
    encoding: Encoding = None,
    **options: object,
) -> None:
    """Score a real table, or a whole game.

    Type every tile face up, column by column from the left, with / or a new line between columns. A dot is a
    hole, and 9k gives a tile its colour. With no layout, it is read from stdin. In a file, a line "Round 2" begins
    the second round, and lines such as "# rules: osprey" set the options.

    Examples:
      turnpipe shahrazad score --rules osprey '2: 1 / 1: 12 3 / 2: 6'
      turnpipe shahrazad score '2: 1 / 1: 12 3 / 2: 6' '1: 1 / 2: 3 6'
      turnpipe shahrazad score -f table.txt
    """
    check_encoding(encoding)
    transcript, remarks = _read(words or [], files or [], encoding)
    with naming_file(files[0]) if files and len(files) == 1 else nullcontext():
        chosen = transcript.remembered.with_flags(options)
    rounds = score_rounds(transcript.layouts, chosen, players)
    if out.as_json:
        out.json(_document(rounds, transcript.first_round))
    else:
        _draw(rounds, chosen, out)
    if out.as_json or len(rounds) == 1:
        numbered = enumerate(rounds, transcript.first_round)
        remarks += [line for number, each in numbered for line in _tile_lists(each, number, alone=len(rounds) == 1)]
    if len(rounds) == 2 and rounds[0].tiles.isdisjoint(rounds[1].tiles):
        remarks.append("No tile is in both rounds. If these are columns of one table, put / between them.")
    for remark in remarks:
        out.remark(remark)


def _document(rounds: list[Round], first_round: int) -> dict[str, object]:
    """The last layout's own keys, and beside them the game so far. It has a verdict once it is over (S6.2, S6.7)."""
    scores = [each.scored.score for each in rounds]
    total = sum(each.score for each in scores)
    is_over = len(scores) == 2 or (first_round == 1 and not total)
    return {
        **structs.asdict(scores[-1]),
        "rounds": scores,
        "total": total,
        "verdict": verdict(total) if is_over else None,
    }


def _read(words: list[str], files: list[str], encoding: str | None) -> tuple[Transcript, list[str]]:
    if words and files:
        raise UsageError("usage", "Give a layout or -f, not both.")
    if words and all(map(_is_file, words)):
        words, files = [], words
    elif not (words or files or is_terminal(sys.stdin)):
        files = ["-"]
    transcript, remarks = Transcript(), []
    for path in files:
        name = "stdin" if path == "-" else plain(path)
        with naming_file(name):
            document, guessed = read_text(read_bytes(path), "bad-layout", encoding)
            passed = transcript.read(document.text)
        remarks += [f"{name}: {remark}" for remark in guessed + passed_over(passed)]
    for text in [] if files else _layouts(words):
        remarks += [remark[0].upper() + remark[1:] for remark in passed_over(transcript.read(text))]
    return transcript, remarks


def _is_file(word: str) -> bool:
    """A mistyped name counts, so that it is reported as a missing file and not passed over as a title."""
    return word == "-" or (":" not in word and (os.path.exists(word) or bool(re.search(r"\w\.[a-z]{2,4}$", word))))


def _layouts(words: list[str]) -> list[str]:
    """A layout typed without quotes arrives in many words; a round in quotes is one that holds whole columns."""
    whole = all(word.partition(":")[2].strip() and word.strip() == word.strip().strip("/") for word in words)
    return words if whole and len(words) > 1 else [" ".join(words)]


def _tile_lists(played: Round, number: int, *, alone: bool = False) -> list[str]:
    lines = []
    if played.missing:
        lead = "Not on the table" if alone else f"Missing from round {number}"
        lines.append(f"{lead}: {spaced(played.missing)}")
    if number == 1 and played.scored.score.score:
        lines.append(f"Going on to round 2: {spaced(played.survivors)}")
    elif number == 1:
        lines.append(f"A first round of 0 ends the game (rule S6.2): {verdict(0)}.")
    return lines


def _draw(rounds: list[Round], options: ShahrazadOptions, out: Printer) -> None:
    from rich.text import Text

    from ....boards import STRONG, heading
    from ..board import draw_scored

    columns = out.width
    detail = f"{options.rules} rules"
    if options.colours != DEFAULT_COLOURS and len(rounds) > 1:
        detail += " · your colours"
    parts: list[Text | str] = [heading("Shahrazad", detail, columns)]
    if len(rounds) == 1:
        parts += draw_scored(rounds[0].scored, "Score", columns, named=False)
    else:
        for number, each in enumerate(rounds, 1):
            parts += draw_scored(each.scored, f"Round {number}", columns, named=False)
            parts += [*(wrapped(line, columns) for line in _tile_lists(each, number)), ""]
        first, second = (each.scored.score.score for each in rounds)
        parts.append(Text(f"Total: {first} + {second} = {first + second}. {verdict(first + second)}.", STRONG))
    out.parts(parts)
