"""A game's rules page, `rules.md`, read as topics and numbered rules."""

import re
from typing import NamedTuple

from .game import AnyGame

_RULE = re.compile(r"^- ([A-Z]+\d+\.\d+) \[([PH])\] (.*?)(?=^- [A-Z]+\d+\.\d+ |\Z)", re.MULTILINE | re.DOTALL)


class Rule(NamedTuple):
    number: str
    published: bool  # else it is a house rule
    text: str  # Markdown, with any list, table or drawing that follows it
    topic: str

    @property
    def is_testable(self) -> bool:
        """Whether play can exercise it, as it cannot a setting, a list of components or a file format."""
        return not self.text.startswith("[untestable]")


class Topic(NamedTuple):
    name: str  # the heading without its number
    text: str  # Markdown, heading included

    @property
    def key(self) -> str:
        """What to type for it: the heading up to any colon or bracket."""
        return "-".join(_words(re.split(r"[:(]", self.name)[0]))


class Rulebook:
    def __init__(self, game_type: type[AnyGame]) -> None:
        with open(game_type.resource("rules.md"), encoding="utf-8") as file:
            self.text = file.read()
        self.preface, *sections = re.split(r"^(?=## )", self.text, flags=re.MULTILINE)
        self.topics = [
            Topic(re.sub(r"^## (\d+\. )?", "", section.partition("\n")[0]), section.strip()) for section in sections
        ]
        self.rules = {
            number: Rule(number, tag == "P", text.strip(), topic.name)
            for topic in self.topics
            for number, tag, text in _RULE.findall(topic.text)
        }

    def numbers(self) -> list[str]:
        """As the page has them: twice if it repeats one, and even without a [P] or an [H]."""
        return re.findall(r"^- ([A-Z]+\d+\.\d+) ", self.text, re.MULTILINE)

    def find_rule(self, query: str) -> Rule | None:
        """By its number, with or without the letter."""
        wanted = query.strip().upper()
        return next((rule for number, rule in self.rules.items() if wanted in (number, number[1:])), None)

    def find_topics(self, query: str) -> list[Topic]:
        """The topic with this key or section number; else all whose headings hold the words."""
        words = _words(query)
        if not words:
            return []
        if number := re.fullmatch(r"[a-z]?(\d+)", "-".join(words)):
            return [topic for topic in self.topics if topic.text.startswith(f"## {number[1]}. ")]
        return [topic for topic in self.topics if topic.key == "-".join(words)] or [
            topic
            for topic in self.topics
            if all(any(heading.startswith(word) for heading in _words(topic.name)) for word in words)
        ]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))
