"""The move log: a game as a person would type it, mail it or keep it in a repository."""

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import orjson

from ..engines import packs
from ..engines.errors import FileError, UsageError
from ..engines.game import AnyGame
from ..engines.options import changed_settings, option_text, options_of, read_switch
from ..engines.registry import find_game
from ..engines.seats import KEY_WORDS, fold, is_bot
from ..engines.words import nearest, quote, spaced, suggest, whole_number
from .header import Header, make_header
from .match import MOST_MOVES, Entry, Match
from .pack_file import load_pack
from .save_file import check_conflicts
from .text import Document

_KEY = re.compile(r"([^:=#!,]+)[:=]")
_BUDGET = re.compile(r"(?<=@search):(?=[0-9])", re.IGNORECASE)  # the one colon that ends no key
_KEY_LINE = re.compile(r"(?:^|[\r\n])[^\S\r\n]*(game|players|expect|rules-version)[^\S\r\n]*[:=\t]", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#")
_MARKS = re.compile(r"([!@])[ \t]*([^\s!@]*)")
_LONGEST_MOVE_LINE = 2000


class MoveLine(NamedTuple):
    line: int
    seat: int | None  # None: whoever must act
    move: str
    check: str | None
    by: str | None


class ExpectLine(NamedTuple):
    line: int
    scores: list[int]


class MoveLog(NamedTuple):
    header: Header
    lines: list[MoveLine | ExpectLine]
    seeded: bool


def is_move_log(text: str) -> bool:
    """Even one that has lost its `game:` line, which a search of a folder must not pass over."""
    keys = {key.lower() for key in _KEY_LINE.findall(text[:100_000])}
    return "game" in keys or len(keys) > 1


# Writing


def write_log(header: Header, log: Iterable[Entry], scores: Sequence[int] | None) -> str:
    bare = header.seed == header.seed.strip() and "#" not in header.seed and not header.seed.startswith('"')
    lines = [
        f"game: {header.kind.name}",
        f"rules-version: {header.rules}",
        f"players: {', '.join(header.players)}",
        f"seed: {header.seed if bare else orjson.dumps(header.seed).decode()}",
    ]
    if header.private:
        lines.append("private: true")
    lines += [f"{name}: {option_text(value)}" for name, value in changed_settings(header.options).items()]
    if pack := header.pack:
        lines.append(
            f"pack: {f'{packs.BUILT_IN}@{pack.version}' if pack.version else orjson.dumps(pack.stored).decode()}"
        )
    for entry in log:
        player = header.players[entry.seat - 1]
        words = [f"{entry.seat if is_bot(player) else player}:", entry.move]
        words += [mark + text for mark, text in (("!", entry.check), ("@", entry.by)) if text]
        lines.append(" ".join(words))
    if scores is not None:
        lines.append(f"expect: {spaced(scores)}")
    return "\n".join(lines) + "\n"


def export(match: Match) -> str:
    return write_log(match.header, match.log, match.game.scores())


def rewrite(document: Document, checks: dict[int, str], scores: dict[int, list[int]]) -> bytes:
    """The log with new checks and expectations on these lines, and every other byte as it was."""
    lines = document.lines()
    for number, check in checks.items():
        lines[number - 1] = re.sub(r"![ \t]*[^\s!@#]*", f"!{check}", lines[number - 1], count=1)
    for number, actual in scores.items():
        lines[number - 1] = re.sub(r"-?\d(?:[^#\r\n]*\d)?", spaced(actual), lines[number - 1], count=1)
    return document.encode("".join(lines))


# Reading


class _Line(NamedTuple):
    number: int
    key: str | None  # folded
    value: str

    @property
    def bare(self) -> str:
        return _COMMENT.split(self.value, 1)[0].strip()

    def fault(self, message: str) -> FileError:
        return FileError("damaged-log", f"line {self.number}: {message}")


def read_log(document: Document, folder: str = ".") -> MoveLog:
    """Raises `FileError`, naming the line, for anything but a log. Whether its moves are legal is not asked."""
    check_conflicts(document.text)
    lines = _significant_lines(document)
    game_line = next((line for line in lines if line.key == "game"), None)
    if game_line is None and is_move_log(document.text):
        raise FileError("damaged-log", "it does not say which game it is. Add a line such as `game: NAME`.")
    if game_line is None:
        raise FileError("not-a-game", "it is neither a save nor a move log, which has a line such as `game: NAME`.")
    try:
        kind = find_game("-".join(game_line.bare.split()))
    except UsageError as error:
        raise game_line.fault(error.message) from None
    keys = {*KEY_WORDS, *options_of(kind.options_type)} - {"expect"}
    # A player keeps his name even if a later release makes an option of it.
    names = {fold(name) for line in lines if line.key == "players" for name in line.bare.split(",")} - {*KEY_WORDS}
    keys -= names
    headers: dict[str, _Line] = {}
    titles: list[_Line] = []
    body: list[_Line] = []
    for line in lines:
        key = re.sub(r"[ _]", "-", line.key or "")
        if key not in keys or line.key in names:
            (body if headers else titles).append(line)
        elif key in headers:
            raise line.fault(f"{key} was already given on line {headers[key].number}. Keep one game to a file.")
        else:
            headers[key] = line
    header = _header(kind, headers, folder)
    for line in titles:
        if line.key in ("expect", *map(fold, header.players)) or whole_number(line.key or line.bare) is not None:
            raise line.fault("this stands before the headers. Move it below them, or begin it with # if it is a title.")
        if line.key and (near := nearest(line.key, sorted(keys - headers.keys()), 1)) and len(line.bare.split()) == 1:
            raise line.fault(f"{quote(line.key)} is no header. Did you mean {near[0]}? Begin a title with #.")
    parsed = [_body_line(line, header, keys) for line in body]
    if sum(isinstance(line, MoveLine) for line in parsed) > MOST_MOVES:
        raise _too_long()
    return MoveLog(header, parsed, "seed" in headers)


def _too_long() -> FileError:
    return FileError("too-large", f"it holds more than {MOST_MOVES:,} moves, the limit for a game.")


def _significant_lines(document: Document) -> list[_Line]:
    if max(document.text.count("\n"), document.text.count("\r")) > 5 * MOST_MOVES:
        raise _too_long()
    lines = []
    for number, text in enumerate(document.lines(), 1):
        text = text.strip()
        if text.startswith("#") or not text.strip(",;\t "):
            continue
        if keyed := _KEY.match(_BUDGET.sub(" ", text) if "@" in text else text):
            key, value = text[: keyed.end(1)], text[keyed.end() :]
        elif "\t" in text.partition("#")[0].partition("!")[0].partition("@")[0].rstrip():
            key, value = text.split("\t", 1)
        else:
            key, value = None, text
        lines.append(_Line(number, key and fold(key), value.strip()))
    return lines


def _header(kind: type[AnyGame], lines: dict[str, _Line], folder: str) -> Header:
    given = {key: line.bare for key, line in lines.items()}
    players = given.get("players")
    if players and "," not in players and (1 not in kind.player_counts or "\t" in players):
        players = re.sub(r"[;\t|]", ",", players)
    # What a log leaves unsaid is version 1, so that no later release can change how it plays.
    rules = whole_number(given.get("rules-version", "1"))
    if rules is None:
        raise lines["rules-version"].fault("rules-version is a whole number, such as 1.")
    first_pack = packs.built_in(kind, 1) if kind.pack_type else None
    try:
        return make_header(
            kind,
            players and players.rstrip(","),
            _seed(lines["seed"]) if "seed" in lines else "0",
            read_switch("private", given.get("private", "false")),
            {key: value for key, value in given.items() if key not in KEY_WORDS},
            _pack(kind, lines["pack"], folder) if "pack" in lines else first_pack,
            rules,
        )
    except UsageError as error:
        raise FileError("damaged-log", f"its header is wrong: {error.message}") from None


def _seed(line: _Line) -> str:
    if quoted := re.match(r'"(?:[^"\\]|\\.)*"(?=\s*(?:#|$))', line.value):
        try:
            return str(orjson.loads(quoted[0]))
        except orjson.JSONDecodeError:
            pass
    return line.bare


def _pack(kind: type[AnyGame], line: _Line, folder: str) -> packs.Pack:
    if kind.pack_type is None:
        raise line.fault(f"{kind.name} has no packs. Remove this line.")
    try:
        if line.value.startswith("{"):
            return packs.stored_pack(kind, line.value.encode())
        if named := re.fullmatch(rf"{packs.BUILT_IN}(?:@([0-9]{{1,9}}))?", line.bare.lower()):
            return packs.built_in(kind, int(named[1] or 1))
        path = os.path.join(folder, line.bare.replace("\\", "/"))
        if not os.path.isfile(path):
            raise FileError("no-such-file", f"there is no pack {quote(line.bare)} beside the log.")
        return load_pack(kind, path)
    except FileError as error:
        raise FileError(error.code, f"line {line.number}: {error.message}") from None


def _body_line(line: _Line, header: Header, keys: set[str]) -> MoveLine | ExpectLine:
    if len(line.bare) > _LONGEST_MOVE_LINE:
        raise line.fault("this is too long to be a move.")
    text = line.value.partition("#")[0].strip(",; \t")
    if line.key == "expect":
        scores = re.split(r"[\s,;]+", text)
        if not all(re.fullmatch(r"-?[0-9]{1,15}", score) for score in scores):
            raise line.fault(f"expect takes one score a seat, such as 10 6 4, not {quote(text)}.")
        return ExpectLine(line.number, [int(score) for score in scores])
    seat = None
    if line.key is not None:
        try:
            seat = header.find_seat(line.key)
        except UsageError:
            known = [*map(fold, header.players), "expect", *sorted(keys)]
            raise line.fault(f"{quote(line.key)} is no player and no header. {suggest(line.key, known)}") from None
    marks = _MARKS.findall(text)
    found = {mark: word.lower() for mark, word in marks}
    if len(found) < len(marks) or not all(found.values()):
        raise line.fault("a move may be followed by one !check and one @bot.")
    return MoveLine(line.number, seat, _MARKS.sub(" ", text).strip(), found.get("!"), found.get("@"))
