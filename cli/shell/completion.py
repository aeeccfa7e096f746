"""What Tab offers, in a shell and in `play`. The scripts in completions/ call `turnpipe __complete`."""

import os
import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from ...engines.bots import KINDS
from ...engines.chance import Luck
from ...engines.errors import FileError
from ...engines.game import AnyGame
from ...engines.registry import find_game, game_names
from ...engines.seats import is_bot
from ...engines.words import plain
from ...saves.disk.stores import FileStore, MemoryStore
from ...saves.match import Match
from ..app.context import Context
from ..app.next_words import Offers, public_words
from ..app.permit import Permit
from ..app.table import VERBS, uses_old_save
from ..games.modules import game_module
from ..reports.printer import Printer
from .lookup import SHELLS, names_game, summary, verbs_of
from .source import usual_file
from .unparsed import Unparsed, game_of_save

FILES: Offers = {":files": ""}  # tells the script to complete a file's name


def answer_shell(arguments: Sequence[str], out: Printer) -> int:
    """Answer `words WORD... CURRENT`, or `bash LINE CURRENT`. Whatever is wrong, Tab just offers nothing."""
    with suppress(Exception):
        if arguments[0] == "bash":
            lines = _for_bash(*arguments[1:])
        else:
            offers = complete(arguments[1:-1], arguments[-1])
            lines = [f"{plain(word)}\t{plain(text)}".rstrip() for word, text in offers.items()]
        out.say("\n".join(lines))
    return 0


def _for_bash(line: str, tail: str) -> list[str]:
    """Bash replaces only the tail of a word, after any of `@:=`, and leaves the quoting to us."""
    for closing in ("", "'", '"', "\\"):
        with suppress(ValueError):
            *words, current = shlex.split(f"{line}\0{closing}")
            break
    current = current.removesuffix("\0")
    offers = complete(words[1:], current)
    if offers is FILES:
        return list(offers)
    kept = len(current) - len(tail if closing else "".join(shlex.split(tail)))
    if closing:
        return [word[kept:] for word in offers if not set(word) & set(f"{closing}$`\\!")]
    return [re.sub(r"([^\w@%+=:,./-])", r"\\\1", word[kept:]) for word in offers]


def complete(words: Sequence[str], current: str) -> Offers:
    """The words that could come next and begin with `current`. `words` are those after `turnpipe`."""
    words = list(words)
    game_type = find_game(words.pop(0)) if words and names_game(words[0]) else None
    if not words and current.startswith("-"):
        offers = {"--help": "Show the help."} | ({} if game_type else {"--version": "Show the version."})
    elif not words:
        verbs = (verb for verb in verbs_of(game_type) if verb.startswith(current))
        offers = ({} if game_type else _games(current)) | {verb: summary(game_type, verb) for verb in verbs}
    elif words[-1] in ("-f", "--file"):
        return FILES
    else:
        if game_type is None and uses_old_save(words[0].lower()):
            game_type = game_of_save(words)
        offers = _Line(game_type, words, None, Permit()).offers(current)
    return offers if offers is FILES else _beginning(offers, current)


def complete_in_play(match: Match, words: Sequence[str], current: str, permit: Permit) -> Offers:
    """The same for a verb and its words in `play`, which has its match at hand and names no files."""
    offers = _Line(find_game(match.game.name), list(words), match, permit).offers(current)
    return {} if offers is FILES else _beginning(offers, current)


def _beginning(offers: Offers, current: str) -> Offers:
    return {word: text for word, text in offers.items() if word.lower().startswith(current.lower())}


def _games(current: str) -> Offers:
    offers = {}
    for name in game_names():
        if name.startswith(current):
            with suppress(FileError):
                offers[name] = find_game(name).title
    return offers


class _Line(Unparsed):
    def __init__(self, game_type: type[AnyGame] | None, words: list[str], match: Match | None, permit: Permit) -> None:
        self.game_type, self.verb, self._match, self._permit = game_type, words[0].lower(), match, permit
        super().__init__(words[1:], lambda flag: not self.options[flag].is_flag)

    @property
    def options(self) -> dict[str, Any]:
        from .parser import options_of  # it loads Typer, which completing a move does without

        return options_of(self.game_type, self.verb)

    @cached_property
    def match(self) -> Match | None:
        if self._match or not self.game_type:
            return self._match
        path = self.flags.get("--file") or usual_file(self.game_type.name)
        if not os.path.isfile(path):
            path = os.path.expanduser(os.path.expandvars(path))  # the shell has not done so yet
        return FileStore(path, self.game_type.name).read() if os.path.isfile(path) else None

    @property
    def context(self) -> Context | None:
        who = self.flags.get("--as") or os.environ.get("TURNPIPE_AS") or None
        return Context(MemoryStore(self.match), who) if self.match else None

    def offers(self, current: str) -> Offers:
        flag, equals, value = current.partition("=")
        if self.open_flag:
            return self._values(self.open_flag, current)
        if current.startswith("--") and equals:
            offers = self._values(flag, value)
            return offers if offers is FILES else {f"{flag}={word}": text for word, text in offers.items()}
        if current.startswith("-"):
            options = self.options.items()
            return {flag: each.help or "" for flag, each in options if self._permit.allows(self.verb, each.name)}
        return self._next_operand(current)

    def _values(self, flag: str, current: str) -> Offers:
        match = self.match if flag in ("--as", "--part") else None
        if flag == "--as":
            players = enumerate(match.header.players if match else [], 1)
            roles = enumerate(self.game_type.roles if self.game_type else [], 1)
            return {name: f"seat {seat}" for seat, name in (*players, *roles) if not is_bot(name)}
        if flag == "--part":
            from ..boards.screen import parts_of

            return dict.fromkeys((part.name for part in parts_of(match.view(None))) if match else [], "")
        if flag == "--bot":
            return dict(KINDS)
        if flag == "--players":
            before = current[: current.rfind(",") + 1]
            return {f"{before}@{name}": text for name, text in KINDS.items()}
        if flag in ("--draw", "--roll"):
            before = re.sub(r"[^\s,]*$", "", current)
            return {f"{before}{each}": "" for each in self._stageable(flag)}
        metavar = self.options[flag].metavar or ""
        if metavar in ("FILE", "DIR"):
            return FILES
        return dict.fromkeys(metavar.split("|"), "") if "|" in metavar else {}

    def _stageable(self, flag: str) -> Sequence[object]:
        """All that the game has, wherever it lies: a game with no position holds no secret."""
        match = None if self.verb == "new" else self.match
        if match and match.header.luck is not None:
            header = match.header
        elif self.game_type and not match and self.verb != "move":
            from .new_game import header_from_flags

            players, pack = self.flags.get("--players"), self.flags.get("--pack")
            header = header_from_flags(self.game_type, players=players, pack=pack)
        else:
            return []
        luck = header.blank_game().stageable() or Luck()
        return luck.draw if flag == "--draw" else sorted(set(luck.roll))

    def _next_operand(self, current: str) -> Offers:
        kind, game_type = VERBS[self.verb].operands, self.game_type
        if kind == "files":
            return FILES
        if kind == "move":
            return public_words(context, self.operands, current) if (context := self.context) else {}
        if game_type is None:
            names = {"shell": list(SHELLS), "game": game_names()}.get(kind, [])
            return {} if self.operands else dict.fromkeys(names, "")
        from ..app.verbs.describe import glossary_at_hand, pack_at_hand

        if kind == "own" and (module := game_module(game_type.name, self.verb)):
            return dict.fromkeys(module.words(pack_at_hand(game_type, self.context), self.operands), "")
        if kind == "id" and not self.operands:
            return dict.fromkeys(glossary_at_hand(game_type, self.context).names(), "")
        return _rules(game_type) if kind == "rule" and not self.operands else {}


def _rules(game_type: type[AnyGame]) -> Offers:
    from ...engines.rulebook import Rulebook

    book = Rulebook(game_type)
    numbers = {number: re.sub(r"^\(.*?\) |[*`]|\n.*", "", rule.text)[:60] for number, rule in book.rules.items()}
    return {topic.key: topic.name for topic in book.topics} | {"all": "the whole page"} | numbers
