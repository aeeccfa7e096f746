"""Which of a game's numbered rules the passing logs have exercised."""

from collections.abc import Iterable

from ...engines.errors import Command, FileError, Remedy
from ...engines.game import AnyGame
from ...engines.rulebook import Rule, Rulebook


class Coverage:
    def __init__(self, game_type: type[AnyGame]) -> None:
        book = Rulebook(game_type)
        if book.numbers() != list(book.rules) or not book.rules:  # a rule that is left out would raise the percentage
            fault = f"The rules page of {game_type.name} does not give each rule its own number, with [P] or [H]."
            remedy = Remedy("To see where: {verify}", verify=Command(game_type.name, "verify"))
            raise FileError("broken-game", fault, remedy=remedy)
        self.game, self.rules = game_type.name, list(book.rules.values())
        self.exercised: set[str] = set()

    @property
    def testable(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.is_testable]

    @property
    def covered(self) -> list[Rule]:
        return [rule for rule in self.testable if rule.number in self.exercised]

    @property
    def missed(self) -> list[Rule]:
        return [rule for rule in self.testable if rule.number not in self.exercised]

    @property
    def untestable(self) -> list[Rule]:
        return [rule for rule in self.rules if not rule.is_testable]

    @property
    def percent(self) -> float:
        """Rounded down to a hundredth, so that it never shows more than was reached."""
        return 10_000 * len(self.covered) // max(1, len(self.testable)) / 100

    def to_dict(self) -> dict[str, object]:
        lists = {"covered": self.covered, "missed": self.missed, "untestable": self.untestable}
        return {key: numbers(rules) for key, rules in lists.items()} | {"percent": self.percent}


def numbers(rules: Iterable[Rule]) -> list[str]:
    return [rule.number for rule in rules]
