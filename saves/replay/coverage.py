"""Which of a game's numbered rules the passing logs have exercised."""

from collections.abc import Iterable

from ...engines.game import AnyGame
from ...engines.rulebook import Rule, Rulebook


class Coverage:
    def __init__(self, game_type: type[AnyGame]) -> None:
        self.game = game_type.name
        self.rules = list(Rulebook(game_type).rules.values())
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
