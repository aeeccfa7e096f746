"""From the flags of `new`, `play` and `simulate` to a header."""

from collections.abc import Mapping

from ..engines.game import AnyGame
from ..saves.formats.pack_file import load_pack
from ..saves.header import Header, check_rules_version, make_header, with_luck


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
    check_rules_version(game_type, rules_version)
    content = None if pack is None else load_pack(game_type, pack)
    return with_luck(
        make_header(game_type, players, seed, private, options, content, rules_version), draw, roll, staged
    )
