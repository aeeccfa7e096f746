"""The move log: a game as a person would type it, mail it or keep it in a repository."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

import orjson
from msgspec import structs

from ...engines import packs
from ...engines.chance import Luck
from ...engines.errors import FileError, UsageError
from ...engines.game import AnyGame
from ...engines.options import changed_settings, option_text, options_of, read_options, read_switch
from ...engines.registry import find_game
from ...engines.seats import KEY_WORDS, fold, is_bot
from ...engines.staging import joined
from ...engines.words import nearest, quote, spaced, whole_number
from ..header import Header, make_header
from ..match import MOST_MOVES, Entry, Match
from .conflicts import check_conflicts
from .log_grammar import Grammar, LuckLine, MoveLine, Statement
from .log_lines import Line, LineError, significant_lines
from .pack_file import OtherPack, load_pack
from .text import Document

_COMMON_KEYS = (*KEY_WORDS, "staged")  # the headers that are no game's options
_FREE_TEXT = ("players", "seed", "pack")  # the headers in which an invisible character may be meant
_MOST_LINES = 5 * MOST_MOVES


class Scenario(NamedTuple):
    """The lines of one game: a whole log's, or those of one `test:` below those that it shares."""

    lines: list[Line]
    opening: Line | None = None  # its `test: NAME`
    namesake: Line | None = None  # the first opening with that name
    staged: bool = False  # whether any scenario of the file stages luck

    @property
    def name(self) -> str | None:
        return self.opening.bare if self.opening else None

    def owns(self, number: int) -> bool:
        """Whether the line of this number is in no other scenario."""
        return not self.opening or number > self.opening.number


class MoveLog(NamedTuple):
    header: Header
    lines: Sequence[Statement]
    header_lines: Mapping[str, Line] = {}  # by key; a save has none
    asides: Sequence[Line] = ()

    def assumed(self) -> dict[str, str]:
        """The rules version and the pack that a log leaves unsaid, as headers, if a newer one of either exists."""
        header, given, unsaid = self.header, self.header_lines, {}
        if given and "rules-version" not in given:
            unsaid["rules-version"] = "1", header.game_type.rules_version
        if given and "pack" not in given and header.pack and header.pack.version == 1:
            unsaid["pack"] = f"{packs.BUILT_IN}@1", header.game_type.pack_version
        is_outdated = any(newest > 1 for _, newest in unsaid.values())
        return {key: value for key, (value, _) in unsaid.items() if is_outdated}


# Writing


def _write_log(header: Header, log: Iterable[Entry], closing: str) -> str:
    bare = header.seed == header.seed.strip() and "#" not in header.seed and not header.seed.startswith('"')
    lines = [
        f"game: {header.game_type.name}",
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
    if header.luck is not None:
        lines += ["staged: true", *_luck_lines(header.luck)]
    for number, entry in enumerate(log):
        if entry.luck:  # straight below the headers, it would stage the deal
            if number == 0:
                lines.append("expect moves_made: 0")
            lines += _luck_lines(entry.luck)
        player = header.players[entry.seat - 1]
        words = [f"{entry.seat if is_bot(player) else player}:", entry.move]
        words += [mark + text for mark, text in (("!", entry.check), ("@", entry.by)) if text]
        lines.append(" ".join(words))
    return "\n".join([*lines, closing, ""])


def _luck_lines(luck: Luck) -> list[str]:
    return [f"{key}: {spaced(results)}" for key, results in structs.asdict(luck).items() if results]


def export(match: Match) -> str:
    return _write_log(match.header, match.log, f"expect: {spaced(match.game.scores())}")


def log_of_fault(header: Header, moves: Sequence[Entry]) -> str:
    """The log of a game that went wrong. Its moves have checks for as far as the game's code gets."""
    checked: list[Entry] = []
    with suppress(Exception):
        match = Match(header)
        for _ in match.replay(moves):
            checked.append(match.log[-1])
    return _write_log(header, [*checked, *moves[len(checked) :]], f"expect moves_made: {len(moves)}")


# Reading


def read_log(document: Document, path: str | None = None) -> MoveLog:
    """Raises `FileError`, naming the line, for anything but the log of one game. Its moves may yet be illegal."""
    return read_scenario(Scenario(lines_of(document)), path)


def lines_of(document: Document) -> list[Line]:
    check_conflicts(document.text)
    if max(document.text.count("\n"), document.text.count("\r")) > _MOST_LINES:
        raise FileError("too-large", f"it has more than {_MOST_LINES:,} lines, the limit for a move log.")
    return significant_lines(document.lines())


def find_keys(lines: list[Line]) -> tuple[type[AnyGame], set[str], set[str]]:
    """The game, the keys of its headers, and the players' names."""
    game_type = _game(lines)
    # A player keeps his name even if a later release makes an option of it.
    line_ups = (_line_up(game_type, line.bare) for line in lines if line.key == "players")
    names = {fold(name) for line_up in line_ups for name in line_up.split(",")} - {*KEY_WORDS}
    return game_type, {*_COMMON_KEYS, *options_of(game_type.options_type)} - {"expect"} - names, names


def read_scenario(
    scenario: Scenario, path: str | None = None, *, literal: bool = True, pack: OtherPack | None = None
) -> MoveLog:
    """With `literal`, names and the seed keep any invisible characters."""
    lines = [
        line.unclean if line.unclean and literal and line.unclean.key in _FREE_TEXT else line
        for line in scenario.lines
        if not line.aside
    ]
    game_type, keys, names = find_keys(lines)
    headers: dict[str, Line] = {}
    titles: list[Line] = []
    body: list[Line] = []
    for line in lines:
        key = (line.key or "").replace(" ", "-").replace("_", "-")
        if key not in keys or line.as_written.key in names:
            (body if headers else titles).append(line)
        elif key in headers and (key == "game" or scenario.owns(headers[key].number) == scenario.owns(line.number)):
            raise line.fault(f"{key} was already given on line {headers[key].number}. Keep one game to a file.")
        else:
            headers[key] = line
    header = _header(game_type, headers, os.path.dirname(path or ""), pack)
    grammar = Grammar(header, keys)
    for line in titles:
        _check_title(line, grammar, sorted(keys - headers.keys()))
    asides = [line for line in scenario.lines if line.aside]
    for line in asides:
        if line.key in (*keys, *game_type.roles) or grammar.is_plainly_meant(line) or whole_number(line.key or ""):
            raise misplaced_aside(line)
    statements = [grammar.read(line) for line in body]
    if sum(isinstance(line, MoveLine) for line in statements) > MOST_MOVES:
        raise FileError("too-large", f"it holds more than {MOST_MOVES:,} moves, the limit for a game.")
    # Staging changes a game's checks, and a shared line must hold alike in every scenario.
    shares = any(not scenario.owns(line.line) for line in statements)
    header, statements = _with_luck(header, statements, headers.get("staged"), staged=scenario.staged and shares)
    return MoveLog(header, statements, headers, asides)


def _with_luck(
    header: Header, statements: list[Statement], mark: Line | None, *, staged: bool
) -> tuple[Header, list[Statement]]:
    """Luck that comes before every other statement is for the deal."""
    lines = [line for line in statements if isinstance(line, LuckLine)]
    opening = sum(1 for _ in takewhile(lambda line: isinstance(line, LuckLine), statements))
    try:
        marked = mark and read_switch("staged", mark.bare)
        if mark and lines and not marked:
            raise LineError(lines[0].line, "this stages luck, but a header says `staged: false`. Remove one of them.")
        if not (marked or lines or staged):
            return header, statements
        deal = reduce(joined, (line.luck for line in lines[:opening]), Luck())
        return header.staged(deal), statements[opening:]
    except UsageError as error:
        raise _wrong_header(error) from None


def _wrong_header(error: UsageError) -> FileError:
    return FileError("damaged-log", f"its header is wrong: {error.message}")


def misplaced_aside(line: Line) -> LineError:
    return line.fault(
        "this looks like part of the game, but follows a signature's -- or the end of a code fence. "
        "Remove that mark, or begin this line with #."
    )


def _game(lines: list[Line]) -> type[AnyGame]:
    line = next((line for line in lines if line.key == "game"), None)
    if line is None:
        if near := next((line for line in lines[:100] if line.key and nearest(line.key, ["game"])), None):
            raise near.fault(f"{quote(near.key or '')} is no header. Did you mean game?")
        raise FileError("damaged-log", "it does not say which game it is. Add a line such as `game: NAME`.")
    try:
        return find_game("-".join(line.bare.split()))
    except UsageError as error:
        raise line.fault(error.message) from None


def _check_title(line: Line, grammar: Grammar, unused: list[str]) -> None:
    """Text above the headers is passed over, so none of it may be meant for the game."""
    if grammar.is_plainly_meant(line) or whole_number(line.key or line.bare) is not None:
        raise line.fault("this stands before the headers. Move it below them, or begin it with # if it is a title.")
    if line.key and (near := nearest(line.key, unused, 1)):
        from difflib import SequenceMatcher

        slip = SequenceMatcher(None, line.key, near[0]).ratio() >= 0.8 or sorted(line.key) == sorted(near[0])
        if slip or len(line.bare.split()) == 1:
            raise line.fault(f"{quote(line.key)} is no header. Did you mean {near[0]}? Begin a title with #.")
    if not line.key and (found := re.fullmatch(r"(\S+) +(?:[0-9]+|[^,]*,.*)", line.bare)) and fold(found[1]) in unused:
        raise line.fault(f"put a colon after {fold(found[1])}, or begin the line with # if it is a title.")


def _header(game_type: type[AnyGame], lines: dict[str, Line], folder: str, other: OtherPack | None) -> Header:
    given = {key: line.bare for key, line in lines.items()}
    players = given.get("players") and _line_up(game_type, given["players"])
    # What a log leaves unsaid is version 1, so that no later release can change how it plays.
    rules = whole_number(given.get("rules-version", "1"))
    if rules is None:
        raise lines["rules-version"].fault("rules-version is a whole number, such as 1.")
    options = {key: value for key, value in given.items() if key not in _COMMON_KEYS}
    pack: packs.Pack | None
    try:
        if other:
            pack = other.for_game(game_type.variant(read_options(game_type.options_type, options)))
        elif "pack" in lines:
            pack = _pack(game_type, lines["pack"], folder)
        else:
            pack = packs.built_in(game_type, 1) if game_type.pack_type else None
        return make_header(
            game_type,
            players,
            _seed(lines["seed"]) if "seed" in lines else "0",
            read_switch("private", given.get("private", "false")),
            options,
            pack,
            rules,
        )
    except UsageError as error:
        raise _wrong_header(error) from None


def _line_up(game_type: type[AnyGame], players: str) -> str:
    """With commas, whatever parted the names."""
    if "," not in players and (1 not in game_type.player_counts or "\t" in players):
        players = re.sub(r"[;\t|]", ",", players)
    return players.rstrip(",")


def _seed(line: Line) -> str:
    if quoted := re.match(r'"(?:[^"\\]|\\.)*"(?=\s*(?:#|$))', line.value):
        try:
            return str(orjson.loads(quoted[0]))
        except orjson.JSONDecodeError:
            pass
    return line.bare


def _pack(game_type: type[AnyGame], line: Line, folder: str) -> packs.Pack:
    if game_type.pack_type is None:
        raise line.fault(f"{game_type.name} has no packs. Remove this line.")
    try:
        if line.value.startswith("{"):
            return packs.stored_pack(game_type, line.value.encode())
        if (version := packs.version_named(line.bare.lower(), 1)) is not None:
            return packs.built_in(game_type, version)
        path = os.path.join(folder, line.bare.replace("\\", "/"))
        if not os.path.isfile(path):
            raise FileError("no-such-file", f"there is no pack {quote(line.bare)} beside the log.")
        return load_pack(game_type, path)
    except FileError as error:
        raise LineError(line.number, error.message, error.code) from None
