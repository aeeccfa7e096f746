"""The list of saves."""

from rich.text import Text

from ...engines.seats import labels
from ...engines.words import listed
from ..app.verbs.status import Status
from ..boards import name_width, padded
from ..boards.you import Voice


def listing(games: list[Status], voices: list[Voice]) -> str:
    """List the saves in columns, so that the eye can run down who must act. A long path shifts only its own row."""
    paths, names = name_width([game.path for game in games], 24), name_width([game.game for game in games])
    return "\n".join(
        f"{padded(Text(game.path), paths)}  {game.game:<{names}}  {_standing(game, voice)}"
        for game, voice in zip(games, voices, strict=True)
    )


def _standing(game: Status, voice: Voice) -> str:
    names = labels(game.players)
    state = "over" if game.over else voice(f"{listed(names[seat - 1] for seat in game.to_act)} to move")
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))
    return f"{state}  ({scores})"
