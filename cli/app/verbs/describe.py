from typing import Any

from msgspec import Struct

from ....engines import packs
from ....engines.errors import UsageError
from ....engines.game import AnyGame
from ....engines.glossary import Glossary
from ....engines.referee import spell
from ....engines.words import quote, suggest
from ..context import Context


class Description(Struct):
    id: str
    text: str


def describe(game_type: type[AnyGame], context: Context | None, name: str) -> Description:
    """A component or a word of the board, in the game at hand or else in the default one."""
    glossary = glossary_at_hand(game_type, context)
    text = _component(glossary, context, name) or glossary.define(name) or _by_title(glossary, context, name)
    if name in ("win", "winning", "goal"):
        stands = [context.match.game.goal(context.viewer())] if context else []
        text = "\n".join(dict.fromkeys([glossary.define("win") or game_type.summary, *stands]))
    if not text and (shortcut := (context.match.game if context else game_type).shortcut()):
        text = shortcut.help() if name in ("shortcut", "shortcuts", shortcut.form.lower()) else None
    if not text:
        raise UsageError("unknown-id", f"Nothing is called {quote(name)}. {suggest(name, glossary.names())}")
    return Description(name, text)


def _component(glossary: Glossary[Any, Any], context: Context | None, name: str) -> str | None:
    return glossary.describe_in_play(context.match.game, name, context.viewer()) if context else glossary.describe(name)


def _by_title(glossary: Glossary[Any, Any], context: Context | None, name: str) -> str | None:
    """Where several components share the printed name, it does not say which one's place in the game is meant."""
    ids = [id for id, title in glossary.titles().items() if spell(title) == name]
    texts = (_component(glossary, context if len(ids) == 1 else None, id) for id in ids)
    return "\n".join(dict.fromkeys(filter(None, texts))) or None


def pack_at_hand(game_type: type[AnyGame], context: Context | None) -> Any:
    if context:
        return context.match.game.pack
    return packs.built_in(game_type).content if game_type.pack_type else None


def glossary_at_hand(game_type: type[AnyGame], context: Context | None) -> Glossary[Any, Any]:
    return (context.match.game if context else game_type).glossary(pack_at_hand(game_type, context))
