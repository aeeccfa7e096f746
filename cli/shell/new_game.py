"""The flags that set a game up, and the header that they ask for."""

from typing import Annotated, Any

import typer

from ...engines.game import AnyGame
from ...saves.formats.pack_file import load_pack
from ...saves.header import Header, check_rules_version, make_header, with_luck
from .flags import Draw, PackFile, Roll, RulesVersion, Seed, text_option, together


def header_from_flags(
    game_type: type[AnyGame],
    *,
    players: Annotated[
        str | None, text_option("--players", metavar="LIST", help="A count, or names and bots: ann,bob,@greedy.")
    ] = None,
    seed: Seed = None,
    private: Annotated[bool, typer.Option("--private", help="For a shared file: every move needs --as.")] = False,
    pack: PackFile = None,
    rules_version: RulesVersion = None,
    draw: Draw = None,
    roll: Roll = None,
    staged: Annotated[bool, typer.Option("--staged", help="Let later moves take --draw and --roll.")] = False,
    **options: Any,
) -> Header:
    check_rules_version(game_type, rules_version)
    content = None if pack is None else load_pack(game_type, pack)
    header = make_header(game_type, players, seed, private, options, content, rules_version)
    return with_luck(header, together(draw), together(roll), staged)
