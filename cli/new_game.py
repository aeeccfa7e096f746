"""From the flags of `new`, `play` and `simulate` to a header."""

from collections.abc import Mapping

from ..engines.errors import UsageError
from ..engines.game import AnyGame
from ..saves.formats.pack_file import load_pack
from ..saves.header import Header, make_header, with_luck


def header_from_flags(
    game_type: type[AnyGame],
    options: Mapping[str, object],
    *,
    players: str | None,
    seed: str | None,
    pack: str | None,
    rules_version: int | None,
    private: bool = False,
    draw: str | None = None,
    roll: str | None = None,
    staged: bool = False,
) -> Header:
    if (rules_version or 1) > game_type.rules_version:
        fault = f"{game_type.name} has no rules version {rules_version}: the newest is {game_type.rules_version}."
        raise UsageError("bad-option", fault)
    content = None if pack is None else load_pack(game_type, pack)
    return with_luck(
        make_header(game_type, players, seed, private, options, content, rules_version), draw, roll, staged
    )
