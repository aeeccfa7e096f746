"""What can be checked without playing: the rules page and the glossary."""

import re

from ...engines.game import AnyGame
from ...engines.rulebook import Rulebook
from .demands import demand


def check_rules_page(game_type: type[AnyGame]) -> None:
    book = Rulebook(game_type)
    demand(book.topics and book.topics[0].name == "How to play", "rules.md must open with the section How to play")
    numbered = re.findall(r"^- ([A-Z]+\d+\.\d+) ", book.text, re.MULTILINE)
    demand(numbered and numbered == list(book.rules), "each rule needs a number of its own, and then [P] or [H]")
    demand(game_type.notation_rule in book.rules, f"rules.md has no rule {game_type.notation_rule}")
    for topic in book.topics:
        demand(book.find_topics(topic.key) == [topic], f"two sections of rules.md are called {topic.key}")


def check_glossary(game: AnyGame) -> None:
    glossary = game.glossary(game.pack)
    for name in glossary.ids():
        demand(glossary.describe(name), f"the glossary lists {name}, but does not describe it")
    demand(glossary.describe("no such thing") is None, "the glossary describes what does not exist")
