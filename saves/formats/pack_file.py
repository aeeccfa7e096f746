"""A user's pack on disk."""

from ...engines.game import AnyGame
from ...engines.packs import Pack, read_pack
from ..disk.files import about, read_file
from .text import decode


def parse_pack(game_type: type[AnyGame], data: bytes) -> Pack:
    return read_pack(game_type, decode(data, "bad-pack").text.encode())


def load_pack(game_type: type[AnyGame], path: str) -> Pack:
    with about(path):
        return parse_pack(game_type, read_file(path))
