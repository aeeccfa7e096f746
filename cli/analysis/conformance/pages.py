"""What can be checked without playing: the rules page, the built-in packs and the glossary."""

import os

from ....engines import packs
from ....engines.game import AnyGame
from ....engines.pack_errors import PackError
from ....engines.rulebook import Rulebook
from ....saves.formats.lesson_file import read_lessons
from ....saves.match import Match
from .demands import ConformanceError, demand


def check_rules_page(game_type: type[AnyGame]) -> None:
    book = Rulebook(game_type)
    demand(book.topics and book.topics[0].name == "How to play", "rules.md must open with the section How to play")
    numbered = book.numbers()
    demand(numbered, "rules.md has no rule, such as `- T1.1 [H] ...`")
    for number in numbered:
        demand(number in book.rules, f"in rules.md, {number} needs [P] or [H] after its number")
        demand(numbered.count(number) == 1, f"rules.md has two rules numbered {number}")
    demand(game_type.notation_rule in book.rules, f"rules.md has no rule {game_type.notation_rule}")
    untestable = sum(not rule.is_testable for rule in book.rules.values())
    demand(4 * untestable <= len(book.rules), "more than a quarter of the rules in rules.md are marked [untestable]")
    for topic in book.topics:
        demand(book.find_topics(topic.key) == [topic], f"two sections of rules.md are called {topic.key}")


def check_built_in_packs(game_type: type[AnyGame]) -> None:
    """A move takes them on trust."""
    for version in range(1, game_type.pack_version + 1) if game_type.pack_type else ():
        name = f"{packs.BUILT_IN}-{version}.json"
        demand(os.path.isfile(game_type.resource("packs", name)), f"there is no packs/{name}")
        try:
            packs.read_pack(game_type, packs.built_in_text(game_type, version))
        except PackError as error:
            raise ConformanceError(f"packs/{name}: {error.message}") from None


def check_glossary(game: AnyGame) -> None:
    glossary = game.glossary(game.pack)
    for name in glossary.ids():
        demand(glossary.describe(name), f"the glossary lists {name}, but does not describe it")
    demand(glossary.describe("no such thing") is None, "the glossary describes what does not exist")


def check_lessons(game_type: type[AnyGame]) -> None:
    """Each plays out as its log says, and its own solutions meet its aims."""
    for lesson in read_lessons(game_type):
        match = Match.rebuild(lesson.header, lesson.log[: lesson.steps[0].at])
        ends = [*(step.at for step in lesson.steps[1:]), len(lesson.log)]
        for step, end in zip(lesson.steps, ends, strict=True):
            solution = lesson.log[step.at]
            match.events.clear()
            for entry in lesson.log[step.at : end]:
                match.record(entry.seat, entry.move, luck=entry.luck)
            met = all(aim(solution.move, match, solution.seat) for aim in step.aims)
            demand(met, f"in lesson {lesson.number}, {solution.move} does not meet its own aim")
