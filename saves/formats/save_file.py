"""The JSON save. Its log is the truth; its `state` is a cache, so that a move costs no replay."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import msgspec
import orjson
from msgspec import Raw, Struct, to_builtins

from ...engines import packs
from ...engines.chance import Chance, Luck, digest
from ...engines.errors import FileError, UsageError
from ...engines.game import AnyGame
from ...engines.options import settings
from ...engines.pack_errors import PackError
from ...engines.registry import find_game, is_game
from ...engines.steps import stack_type
from ..arguments import check_type
from ..header import Header, make_header
from ..match import MOST_MOVES, Entry, LogError, Match
from .text import decode

if TYPE_CHECKING:
    from .save_faults import Faults

FORMAT = 2  # the newest. Format 2 adds staged luck, and only a staged game is written in it.
_LARGEST_STATE = 1 << 20  # untyped JSON takes thirty times its size in memory
_NULL = Raw(b"null")


class _Cache(Struct):
    layout: Raw = _NULL
    checksum: str = ""
    undos: int = 0
    undone: bool = False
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
    staged: Luck | None = None
    state: _Cache | None = None


def dump_save(match: Match) -> bytes:
    """The match as a save. Equal matches give equal bytes."""
    check_type("dump_save", match, Match)
    header, game = match.header, match.game
    save: dict[str, Any] = {
        "format": 1 if header.luck is None else 2,
        "game": game.name,
        "rules": header.rules,
        "seed": header.seed,
        "players": _inline(header.players),
        "private": header.private,
        "options": _inline(settings(header.options)),
    }
    if header.pack:
        save["pack"] = _inline(header.pack.stored)
    if header.luck is not None:
        save["staged"] = _inline(to_builtins(header.luck))
    save["log"] = _entry_a_line(match.log)
    position = _position(game)
    save["state"] = {
        "layout": game.layout,
        "checksum": _checksum(header, match.log, position),
        **({"undos": match.undos} if match.undos else {}),
        **({"undone": True} if match.is_undone else {}),
        "chance": _inline(position["chance"]),
        "steps": [_inline(step) for step in position["steps"]],
        "game": {field: _inline(value) for field, value in position["game"].items()},
    }
    return orjson.dumps(save, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def load_save(data: bytes) -> Match:
    """The match in a save. Raises `FileError` if it is damaged, edited, too new or no save at all."""
    check_type("load_save", data, bytes, bytearray)
    return SaveFile(data).match()


class SaveFile:
    """A save that has been parsed, but not yet believed."""

    def __init__(self, data: bytes, expected: str | None = None, *, path: str | None = None) -> None:
        self._path, self._expected = path, expected
        text = decode(data, "damaged-save").text
        try:
            save = msgspec.json.decode(text, type=_Save)
        except (msgspec.DecodeError, RecursionError) as error:
            raise self._faults.unparsed(text, error, FORMAT) from None
        if not 1 <= save.format <= FORMAT or not is_game(save.game) or expected not in (None, save.game):
            fault = self._faults.mislabelled(save.format, save.game, FORMAT)
            raise fault or self._faults.damaged(f"there is no format {save.format}")
        if len(save.log) > MOST_MOVES:
            raise FileError("too-large", f"it holds more than {MOST_MOVES:,} moves, the limit for a game.")
        self.header = self._read_header(save)
        self.log = save.log
        self._cache = save.state

    @property
    def _faults(self) -> "Faults":
        from .save_faults import Faults

        return Faults(self._path, self._expected)

    def _read_header(self, save: _Save) -> Header:
        game_type, stored = find_game(save.game), bytes(save.pack)
        has_pack = stored != b"null"
        try:
            pack = packs.stored_pack(game_type, stored) if has_pack and game_type.pack_type else None
            header = make_header(game_type, save.players, str(save.seed), save.private, save.options, pack, save.rules)
            if has_pack != (header.pack is not None):
                raise self._faults.damaged(
                    "it has a pack, but its game has none" if has_pack else "its pack is missing"
                )
            return header if save.staged is None else header.staged(save.staged)
        except (UsageError, PackError) as error:
            raise self._faults.damaged(f"its header is wrong: {error.message}") from None

    def match(self) -> Match:
        game, custody = self.cached_game(), self.header.custody
        match = Match(self.header, game, self.log) if game and custody.trusts_state else self._rebuilt()
        custody.check(match.game)
        if self._cache:
            match.undos, match.is_undone = max(0, self._cache.undos), self._cache.undone
        return match

    def _rebuilt(self) -> Match:
        try:
            return Match.rebuild(self.header, self.log)
        except LogError as error:
            fault = f"move {error.sound + 1} of its log fails: {error.cause.rstrip('.')}"
            raise self._faults.edited(fault, self.header, self.log) from None

    def check_intact(self) -> None:
        """Hold the save to its checksum, if it has one, whatever the layout of its state."""
        if self._cache and self._cache.checksum:
            self._intact_position(self._cache)

    def _intact_position(self, cache: _Cache) -> dict[str, Any]:
        parts = {"chance": cache.chance, "steps": cache.steps, "game": cache.game}
        if sum(map(len, parts.values())) <= _LARGEST_STATE:
            with suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
                position = {name: orjson.loads(bytes(raw)) for name, raw in parts.items()}
                if _checksum(self.header, self.log, position) == cache.checksum:
                    return position
        fault = "it was edited or damaged, or has lost moves: its checksum does not match"
        raise self._faults.edited(fault, self.header, self.log)

    def cached_game(self) -> AnyGame | None:
        """The position in `state`, or None if there is none in today's layout."""
        cache, game_type = self._cache, self.header.game_type
        if cache is None or bytes(cache.layout) != b"%d" % game_type.layout:
            return None
        position = self._intact_position(cache)
        game = self.header.blank_game()
        generator, used, *waiting = position["chance"]
        chance = Chance(int(generator, 16), used)
        if waiting:
            from ...engines.staging import stage

            chance = stage(chance, msgspec.convert(waiting[0], Luck))
        steps = stack_type(game_type.step_types, only=[step["step"] for step in position["steps"]])
        game.restore(
            msgspec.json.decode(cache.game, type=game_type.state_type),
            msgspec.json.decode(cache.steps, type=steps),
            chance,
        )
        return game


def same_position(one: AnyGame, other: AnyGame) -> bool:
    return _position(one) == _position(other)


def _position(game: AnyGame) -> dict[str, Any]:
    chance = [f"{game.chance.state:032x}", game.chance.used]  # JSON numbers stop at 64 bits
    chance += [to_builtins(game.chance.waiting)] if game.chance.waiting else []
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
