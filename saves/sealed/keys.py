"""The private key files of sealed games, and what they remember of other players' commitments."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, cast

import msgspec
import orjson

from ...engines.chance import digest, unguessable
from ...engines.errors import FileError, RefusalError
from ...engines.game import AnyGame
from ...engines.options import changed_settings
from ...engines.referee import spell
from ...engines.sealing import Commitment, Sealable, is_hex, seal
from ...engines.seats import composed
from ...engines.words import plain
from ..disk.files import LockedFile, make_folder, read_file, write_file

if TYPE_CHECKING:
    from ..header import Header


class Key(msgspec.Struct):
    round: int
    seat: int
    move: str
    salt: str
    seen: list[Commitment] = []  # everybody's, as they stood when this one was revealed
    terms: str = ""  # the players and options then


def key_folder(*parts: str) -> str:
    home = os.environ.get("XDG_STATE_HOME", "")
    return os.path.join(home if os.path.isabs(home) else _usual_home(), "turnpipe", *parts)


def _usual_home() -> str:
    if sys.platform == "win32":
        return os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    return os.path.expanduser("~/.local/state")


def _index(header: "Header") -> str:
    """Lists a game's revealed keys, so that they are found even if their commitments leave the save."""
    return key_folder("games", digest(orjson.dumps([header.game_type.name, header.seed]), 16))


def _terms(header: "Header") -> str:
    facts = [list(map(composed, header.players)), changed_settings(header.options)]
    return digest(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS), 16)


def _read(name: str) -> Key | None:
    with suppress(OSError, FileError, msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(read_file(key_folder(f"{name}.json")), type=Key)
    return None


def _write(name: str, key: Key) -> None:
    make_folder(key_folder(), 0o700)
    write_file(key_folder(f"{name}.json"), orjson.dumps(msgspec.to_builtins(key)) + b"\n", mode=0o600)


def stored_form(header: "Header", game: AnyGame, seat: int, typed: str) -> str:
    """What a typed move is logged as. Any key is safely on disk before the save can change."""
    move, sealable = spell(typed), cast(Sealable, game)
    if move not in game.moves(seat) or move == "forfeit":
        return typed
    if move != "reveal":
        check(header, game, [Commitment(sealable.round, seat, "")])
        key = Key(sealable.round, seat, move, unguessable())
        name = seal(key.round, seat, move, key.salt)
        _write(name, key)
        return f"commit {name}"
    name = [each.hash for each in sealable.commitments() if each.seat == seat][-1]
    found = _read(name)
    if found is None:
        raise RefusalError(
            "no-key",
            f"There is no usable key for {game.names[seat - 1]}'s number in {plain(key_folder())}.",
            remedy="Reveal on the machine where it was sealed, or give up this round with the move forfeit.",
        )
    found.seen, found.terms = list(sealable.commitments()), _terms(header)
    _write(name, found)
    make_folder(key_folder("games"), 0o700)
    with LockedFile(_index(header)) as index:
        index.replace((index.read() if index.exists else b"") + f"{name}\n".encode(), 0o600)
    return f"reveal {found.move} {found.salt}"


def check(header: "Header", game: AnyGame, proposed: list[Commitment] | None = None) -> None:
    """Refuse a game whose commitments, players or options are not those that a key file saw."""
    present = [*cast(Sealable, game).commitments(), *(proposed or [])]
    names = {each.hash for each in present}
    with suppress(OSError):
        names.update(read_file(_index(header)).decode(errors="replace").split())
    now = {(each.round, each.seat): each.hash for each in present}
    for name in sorted(name for name in names if is_hex(name, 64)):
        key = _read(name)
        if key is None:
            continue
        if key.terms not in ("", _terms(header)):
            raise _changed("its players or options are not those", name)
        for seen in key.seen:
            if now.get((seen.round, seen.seat), seen.hash) != seen.hash:
                raise _changed(f"{game.names[seen.seat - 1]}'s commitment for round {seen.round} is not the one", name)


def _changed(fault: str, name: str) -> FileError:
    return FileError(
        "commitment-changed",
        f"{fault} that stood when a number was revealed here. Go back to the earlier save, or if all agree, "
        f"delete {plain(key_folder(f'{name}.json'))}",
    )


def unfamiliar_round(game: AnyGame, seat: int) -> int | None:
    """The seat's latest round sealed with no key here: a sign that its history was rewritten, or it changed machine."""
    own = (each for each in cast(Sealable, game).commitments() if each.seat == seat)
    return max((each.round for each in own if _read(each.hash) is None), default=None)


def pending_move(game: AnyGame, seat: int) -> str | None:
    """What the seat has sealed in this round, if its key is here."""
    sealable = cast(Sealable, game)
    made = (each for each in sealable.commitments() if (each.round, each.seat) == (sealable.round, seat))
    return next((key.move for each in made if (key := _read(each.hash))), None)
