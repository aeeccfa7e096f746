"""The JSON save. Its log is the truth; its `state` is a cache, so that a move costs no replay."""

import re
from typing import Any

import msgspec
import orjson
from msgspec import Raw, Struct, to_builtins

from ..engines import packs
from ..engines.chance import Chance, digest
from ..engines.errors import FileError, TurnpipeError, UsageError
from ..engines.game import AnyGame
from ..engines.options import settings
from ..engines.pack_errors import PackError
from ..engines.registry import GAMES, find_game
from ..engines.steps import stack_type
from ..engines.words import plain, quote
from .header import Header, make_header
from .match import MOST_MOVES, Entry, Match
from .text import decode

FORMAT = 1
_LARGEST_STATE = 1 << 20  # untyped JSON takes thirty times its size in memory
_NULL = Raw(b"null")


class _Label(Struct):
    """Enough of any JSON object to tell whether it is a save, and whose."""

    format: Raw = _NULL
    game: Raw = _NULL
    log: Raw = _NULL
    seed: Raw = _NULL


class _Cache(Struct):
    layout: Raw = _NULL
    checksum: str = ""
    chance: Raw = _NULL
    steps: Raw = _NULL
    game: Raw = _NULL


class _Save(Struct, forbid_unknown_fields=True):
    format: int
    game: str
    seed: str | int
    players: list[str]
    log: list[Entry]
    rules: int = 1
    private: bool = False
    options: dict[str, str | bool | int | list[int] | None] = {}
    pack: Raw = _NULL
    state: _Cache | None = None


def dump_save(match: Match) -> bytes:
    """The match as a save. Equal matches give equal bytes."""
    header, game = match.header, match.game
    save: dict[str, Any] = {
        "format": FORMAT,
        "game": game.name,
        "rules": header.rules,
        "seed": header.seed,
        "players": _inline(header.players),
        "private": header.private,
        "options": _inline(settings(header.options)),
    }
    if header.pack:
        save["pack"] = _inline(header.pack.stored)
    save["log"] = _entry_a_line(match.log)
    position = _position(game)
    save["state"] = {
        "layout": game.layout,
        "checksum": _checksum(header, match.log, position),
        "chance": _inline(position["chance"]),
        "steps": [_inline(step) for step in position["steps"]],
        "game": {field: _inline(value) for field, value in position["game"].items()},
    }
    return orjson.dumps(save, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def load_save(data: bytes) -> Match:
    """The match in a save. Raises `FileError` if it is damaged, edited, too new or no save at all."""
    return SaveFile(data).match()


class SaveFile:
    """A save that has been parsed, but not yet believed."""

    def __init__(self, data: bytes, expected: str | None = None) -> None:
        text = decode(data, "damaged-save").text
        try:
            _check_label(text, expected)
            save = msgspec.json.decode(text, type=_Save)
        except msgspec.ValidationError as error:
            raise _damaged(f"it is not laid out as a save: {plain(str(error)[:200])}") from None
        except msgspec.DecodeError as error:
            raise _unparsed(text, error) from None
        except RecursionError:
            raise _damaged("it is nested too deeply to be a save") from None
        if len(save.log) > MOST_MOVES:
            raise FileError("too-large", f"it holds more than {MOST_MOVES:,} moves, the limit for a game.")
        self.header = _header(save)
        self.log = save.log
        self._cache = save.state

    def match(self) -> Match:
        # A sealed game comes from a rival, who could forge a state. Only its log proves that reveals match.
        if (game := self.cached_game()) and not self.header.sealed:
            return Match(self.header, game, self.log).check_seals()
        match = Match(self.header)
        for number, entry in enumerate(self.log, 1):
            try:
                match.repeat(entry)
            except TurnpipeError as error:
                raise _damaged(f"move {number} of its log fails: {error.message.splitlines()[0]}") from None
            match.events.clear()
        match.events.clear()
        return match.check_seals()

    def cached_game(self) -> AnyGame | None:
        """The position in `state`, or None if there is none in today's layout."""
        cache, kind = self._cache, self.header.kind
        if cache is None or bytes(cache.layout) != b"%d" % kind.layout:
            return None
        parts = {"chance": cache.chance, "steps": cache.steps, "game": cache.game}
        try:
            small = sum(map(len, parts.values())) <= _LARGEST_STATE
            position = {name: orjson.loads(bytes(raw)) for name, raw in parts.items() if small}
            intact = _checksum(self.header, self.log, position) == cache.checksum
        except (orjson.JSONDecodeError, orjson.JSONEncodeError):
            intact = False
        if not intact:
            raise FileError(
                "damaged-save",
                "it was edited or damaged, and its checksum does not match. Restore a copy, or rebuild it "
                "from its log: turnpipe replay FILE --save NEW.json",
            )
        game = self.header.table()
        generator, used = position["chance"]
        steps = stack_type(kind.step_types, only=[step["step"] for step in position["steps"]])
        game.restore(
            msgspec.json.decode(cache.game, type=kind.state_type),
            msgspec.json.decode(cache.steps, type=steps),
            Chance(int(generator, 16), used),
        )
        return game


def same_position(one: AnyGame, other: AnyGame) -> bool:
    return _position(one) == _position(other)


def _position(game: AnyGame) -> dict[str, Any]:
    chance = [f"{game.chance.state:032x}", game.chance.used]  # JSON numbers stop at 64 bits
    steps, state = to_builtins([game.steps, game.state], order="deterministic")  # a dict's history leaves no mark
    return {"chance": chance, "steps": steps, "game": state}


def _checksum(header: Header, log: list[Entry], position: dict[str, Any]) -> str:
    # Taken over values and not over the file's bytes, so that key order and white space do not matter.
    facts = [header.first_link(), to_builtins(log), position]
    return digest(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS), 16)


def _inline(value: object) -> orjson.Fragment:
    """A value kept on one line, so that saves diff well."""
    return orjson.Fragment(msgspec.json.format(orjson.dumps(value), indent=0))


def _entry_a_line(log: list[Entry]) -> list[orjson.Fragment]:
    """Encoded in one go, which matters in a long game. Text cannot hold the seam, since its quotes are escaped."""
    entries = msgspec.json.format(msgspec.json.encode(log), indent=0)[1:-1]
    return [orjson.Fragment(entries.replace(b'}, {"seat"', b'},\n    {"seat"'))] if log else []


def _check_label(text: str, expected: str | None) -> None:
    try:
        label = msgspec.json.decode(text, type=_Label)
    except msgspec.ValidationError:
        msgspec.json.decode(text, type=Raw)  # so that broken JSON is reported as that
        label = _Label()
    version, game, log, seed = (bytes(raw)[:100] for raw in msgspec.structs.astuple(label))
    name = game.decode(errors="replace").strip('"')
    signs = [name in GAMES or (game != b"null" and version != b"null"), log != b"null", seed != b"null"]
    if sum(signs) < 2 and not (name in GAMES and version != b"null"):
        raise FileError("not-a-game", "it is JSON, but no turnpipe save. `new` starts one.")
    if version.isdigit() and int(version) > FORMAT:
        raise FileError(
            "newer-format",
            f"it is in format {int(version)}, and this turnpipe reads up to {FORMAT}. Upgrade it.",
        )
    if game != b"null" and name not in GAMES:
        raise FileError("wrong-game", f"it holds {quote(name)}, a game this turnpipe does not know. Upgrade it.")
    if expected and name in GAMES and name != expected:
        raise FileError("wrong-game", f"it holds a game of {name}, not {expected}. Try: turnpipe {name} show")


def _header(save: _Save) -> Header:
    if save.format != FORMAT:
        raise _damaged(f"there is no format {save.format}")
    try:
        kind = find_game(save.game)
        stored = bytes(save.pack)
        if (stored == b"null") != (kind.pack_type is None):
            raise _damaged("its pack is missing" if kind.pack_type else "it has a pack, but its game has none")
        pack = packs.stored_pack(kind, stored) if kind.pack_type else None
        return make_header(kind, save.players, str(save.seed), save.private, save.options, pack, save.rules)
    except (UsageError, PackError) as error:
        raise _damaged(f"its header is wrong: {error.message}") from None


def check_conflicts(text: str) -> None:
    if "<<<<<<<" in text and re.search(r"^<{7}(?: |\r?$)", text, re.MULTILINE):
        raise FileError(
            "merge-conflict",
            "it holds git conflict markers. Keep one side (git checkout --ours FILE, or --theirs), "
            "then make the lost move again.",
        )


def _unparsed(text: str, error: msgspec.DecodeError) -> FileError:
    check_conflicts(text)
    if not text.strip():
        return _damaged("it is empty")
    if re.search(r"^\s*game\s*:", text[:10_000], re.MULTILINE | re.IGNORECASE):
        return FileError("not-a-save", "it is a move log. Make a save of it: turnpipe replay FILE --save NEW.json")
    return _damaged(f"it is not whole JSON ({error})")


def _damaged(fault: str) -> FileError:
    return FileError("damaged-save", f"{fault.rstrip('.')}. Restore a copy, or start again with new --force.")
