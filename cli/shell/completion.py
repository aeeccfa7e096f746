"""What Tab offers, in a shell and in `play`. The scripts in completions/ call `turnpipe __complete`."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from ...engines.bots import KINDS
from ...engines.chance import Luck
from ...engines.errors import FileError, RefusalError
from ...engines.game import AnyGame
from ...engines.packs import built_in
from ...engines.registry import find_game, game_names
from ...engines.seats import is_bot
from ...engines.words import counted, plain
from ...saves.disk.stores import FileStore, MemoryStore
from ...saves.match import Match
from ...saves.session import Session
from ..games.modules import game_module
from ..ssh import guest
from . import output
from .lookup import SAVE_VERBS, SHELLS, names_game, summary, verbs_of
from .source import usual_file

Offers = dict[str, str]  # a word, and a short description or none

FILES: Offers = {":files": ""}  # tells the script to complete a file's name
LUCK_FLAGS = ("--draw", "--roll")
_MOST_EXPLAINED = 120
_COMMON_FLAGS = {"-f": True, "--file": True, "--as": True, "--at": True, "--json": False}  # whether a value follows


def answer_shell(arguments: Sequence[str]) -> int:
    """`words WORD... CURRENT`, or `bash LINE CURRENT`. Whatever is wrong, Tab just offers nothing."""
    with suppress(Exception):
        if arguments[0] == "bash":
            lines = _for_bash(*arguments[1:])
        else:
            offers = complete(arguments[1:-1], arguments[-1])
            lines = [f"{plain(word)}\t{plain(text)}".rstrip() for word, text in offers.items()]
        output.say("\n".join(lines))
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


def complete(words: Sequence[str], current: str, match: Match | None = None) -> Offers:
    """The words that could come next and begin with `current`. `words` are those after `turnpipe`."""
    offers = _offers(list(words), current, match)
    if offers is FILES:
        return offers
    return {word: text for word, text in offers.items() if word.lower().startswith(current.lower())}


def _offers(words: list[str], current: str, match: Match | None) -> Offers:
    game_type = find_game(words.pop(0)) if words and names_game(words[0]) else None
    if not words:
        if current.startswith("-"):
            return {"--help": "Show the help."} | ({} if game_type else {"--version": "Show the version."})
        games = {} if game_type else _games(current)
        return games | {verb: summary(game_type, verb) for verb in verbs_of(game_type) if verb.startswith(current)}
    if game_type is None and words[0].lower() in SAVE_VERBS:
        if words[-1] in ("-f", "--file"):
            return FILES
        from .named_save import game_of_save

        game_type = game_of_save(words)
    line = _Line(game_type, words, match)
    flag, equals, value = current.partition("=")
    if line.open_flag:
        return line.values(line.open_flag, current)
    if current.startswith("--") and equals:
        offers = line.values(flag, value)
        return offers if offers is FILES else {f"{flag}={word}": text for word, text in offers.items()}
    if current.startswith("-"):
        options = line.options.items()
        return {name: option.help or "" for name, option in options if guest.may_give(line.verb, option.name)}
    return line.next_argument(current)


def _games(current: str) -> Offers:
    offers = {}
    for name in game_names():
        if name.startswith(current):
            with suppress(FileError):
                offers[name] = find_game(name).title
    return offers


class _Line:
    """A command line, read as far as it goes."""

    def __init__(self, game_type: type[AnyGame] | None, words: list[str], match: Match | None) -> None:
        self.game_type, self.verb, self._match = game_type, words[0].lower(), match
        self.flags: dict[str, str] = {}
        self.arguments: list[str] = []
        self.open_flag: str | None = None
        for word in words[1:]:
            name, equals, value = word.partition("=")
            if self.open_flag:
                self.flags[self.open_flag], self.open_flag = word, None
            elif not word.startswith("-") or word == "-":
                self.arguments.append(word)
            elif equals:
                self.flags[name] = value
            elif word.startswith("-f") and word != "-f":
                self.flags["-f"] = word[2:]
            elif _COMMON_FLAGS[word] if word in _COMMON_FLAGS else not self.options[word].is_flag:
                self.open_flag = word

    @property
    def options(self) -> dict[str, Any]:
        from .routing import build_command  # loads Typer, which completing a move does without

        parameters = build_command(self.game_type, self.verb).params
        return {name: each for each in parameters for name in each.opts if name.startswith("-")}

    def match(self) -> Match | None:
        if self._match or not self.game_type:
            return self._match
        path = self.flags.get("-f") or self.flags.get("--file") or usual_file(self.game_type)
        if not os.path.isfile(path):
            path = os.path.expanduser(os.path.expandvars(path))  # the shell has not done so yet
        return FileStore(path, self.game_type.name).read() if os.path.isfile(path) else None

    def values(self, flag: str, current: str) -> Offers:
        if flag == "--as":
            match = self.match()
            players = enumerate(match.header.players if match else [], 1)
            roles = enumerate(self.game_type.roles if self.game_type else [], 1)
            return {name: f"seat {seat}" for seat, name in (*players, *roles) if not is_bot(name)}
        if flag == "--part":
            from ..boards.screen import parts_of

            match = self.match()
            return dict.fromkeys((part.name for part in parts_of(match.view(None))) if match else [], "")
        if flag == "--bot":
            return dict(KINDS)
        if flag == "--players":
            before = current[: current.rfind(",") + 1]
            return {f"{before}@{name}": text for name, text in KINDS.items()}
        if flag in LUCK_FLAGS:
            before = re.sub(r"[^\s,]*$", "", current)
            return {f"{before}{each}": "" for each in self._stageable(flag)}
        metavar = self.options[flag].metavar or ""
        if metavar in ("FILE", "DIR"):
            return FILES
        return dict.fromkeys(metavar.split("|"), "") if "|" in metavar else {}

    def _stageable(self, flag: str) -> Sequence[object]:
        """All that the game has, wherever it lies: a game with no position holds no secret."""
        match = None if self.verb == "new" else self.match()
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

    def next_argument(self, current: str) -> Offers:
        if self.verb in ("replay", "pack", "status", "merge", "invite"):
            return FILES
        if self.verb in ("move", "hint") and (match := self.match()):
            session = Session(MemoryStore(match), self.flags.get("--as") or os.environ.get("TURNPIPE_AS") or None)
            return public_words(session, self.arguments, current)
        if self.verb == "route" and self.game_type and (module := game_module(self.game_type.name, self.verb)):
            match = self.match()
            pack = match.game.pack if match else built_in(self.game_type).content
            return dict.fromkeys(module.words(pack, self.arguments), "")
        return {} if self.arguments else self._names()

    def _names(self) -> Offers:
        game_type = self.game_type
        if game_type is None:
            return dict.fromkeys({"completion": list(SHELLS), "demo": game_names()}.get(self.verb, []), "")
        if self.verb == "rules":
            from ...engines.rulebook import Rulebook

            book = Rulebook(game_type)
            numbers = {
                number: re.sub(r"^\(.*?\) |[*`]|\n.*", "", rule.text)[:60] for number, rule in book.rules.items()
            }
            return {topic.key: topic.name for topic in book.topics} | {"all": "the whole page"} | numbers
        if self.verb == "describe":
            match = self.match()
            pack = match.game.pack if match else game_type.pack_type and built_in(game_type).content
            return dict.fromkeys((match.game if match else game_type).glossary(pack).names(), "")
        return {}


def public_words(session: Session, words: Sequence[str], current: str) -> Offers:
    """As `next_words`, but no more than the session's user may know."""
    match = session.match

    def offers(game: AnyGame, seat: int) -> Offers:
        with suppress(RefusalError):
            return next_words(Match(match.header, game.copy(), match.log), seat, words, current)
        return {}

    if session.is_hidden(lambda game, seat: list(game.moves(seat))):
        return {}
    if session.is_hidden(lambda game, seat: list(offers(game, seat))):
        return {}
    found = next_words(match, session.seat, words, current)
    return dict.fromkeys(found, "") if session.is_hidden(offers) else found


def next_words(match: Match, who: int | str | None, words: Iterable[str], current: str) -> Offers:
    """How the seat's legal moves and its shortcut go on, a word at a time. It sees only what the seat may."""
    seat = match.actor(who)
    if seat is None:
        return {}
    *chain, begun = " ".join(words).split(",")
    game, typed, current = match.rehearse(seat, chain), begun.lower().split(), current.lower()
    moves = game.moves(seat)
    groups: dict[str, list[str]] = {}
    for move in moves:
        parts = move.split()
        if parts[: len(typed)] == typed and parts[len(typed) :] and parts[len(typed)].startswith(current):
            groups.setdefault(parts[len(typed)], []).append(move)
    if len(groups) > _MOST_EXPLAINED:
        return dict.fromkeys(groups, "")
    shortcuts: Offers = {}
    if (typed or current) and not chain:
        from ...saves.shortcuts import offers

        shortcuts = {
            line.split()[len(typed)]: text for line, text in offers(match, seat, typed, current, moves).items()
        }
    return shortcuts | {
        word: game.decision.explain(game, seat, each[0]) if len(each) == 1 else counted(len(each), "move")
        for word, each in groups.items()
    }
