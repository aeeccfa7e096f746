"""`show --svg`: a game as a picture that needs no network."""

from ...saves.disk.outputs import xml_kind
from ...saves.view import View
from ..games.modules import game_module

PICTURE = xml_kind("an SVG picture", "svg")


def picture(view: View) -> str:
    if (module := game_module(view.game, "picture")) and (page := module.draw(view)):
        drawing: str = page.finish()
        return drawing
    from .text_board import text_picture

    return text_picture(view)
