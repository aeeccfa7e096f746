"""`show --svg`: a game as a picture that needs no network."""

from importlib import import_module
from importlib.util import find_spec

from ..engines.registry import GAMES
from ..saves.disk.outputs import xml_kind
from ..saves.view import View

PICTURE = xml_kind("an SVG picture", "svg")


def picture(view: View) -> str:
    module = f"{__package__}.pictures.{view.game.replace('-', '_')}"
    if view.game in GAMES and find_spec(module) and (page := import_module(module).draw(view)):
        drawing: str = page.finish()
        return drawing
    from .pictures.text_board import photograph

    return photograph(view)
