import orjson

from ....engines import packs
from ....engines.game import AnyGame


def pack(game_type: type[AnyGame], *, schema: bool = False) -> bytes:
    """The default pack, or the JSON Schema of the game's packs."""
    if schema:
        return orjson.dumps(packs.schema(game_type), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    return packs.built_in_text(game_type, game_type.pack_version)
