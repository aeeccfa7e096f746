"""What verbs answer while the terminal belongs to the screen."""

from rich.text import Text

from ....engines.words import plain
from ...boards import STRONG
from ...reports.printer import Printer

REMARK = f"{STRONG} yellow"


class Transcript(Printer):
    """A printer that lays answers out as the terminal's own would, and keeps them for a pane."""

    def __init__(self, terminal: Printer) -> None:
        super().__init__(terminal.stream)
        self.permit = terminal.permit
        self._answer: list[str] = []
        self._remarks: list[str] = []

    def write(self, data: bytes) -> None:
        self._answer += data.decode(errors="replace").expandtabs().splitlines()

    def say(self, text: str) -> None:
        self._answer += text.expandtabs().splitlines()

    def remark(self, text: str) -> None:
        self._remarks += map(plain, text.split("\n"))

    def take_answer(self) -> list[Text]:
        lines, self._answer = self._answer, []
        return [Text.from_ansi(line) for line in lines]

    def take_remarks(self) -> list[Text]:
        lines, self._remarks = dict.fromkeys(self._remarks), []  # a bad save is met twice
        return [Text(line, REMARK) for line in lines]
