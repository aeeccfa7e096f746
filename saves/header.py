"""Everything about a match that is fixed before its first move."""

import os
from collections.abc import Mapping, Sequence

import orjson
from msgspec import Struct, structs

from ..engines import packs, seats
from ..engines.bots import make_bot
from ..engines.chance import Chance, digest
from ..engines.errors import FileError, UsageError
from ..engines.game import AnyGame
from ..engines.options import Options, changed_settings, options_of, read_options
from ..engines.words import is_plain, quote

_LONGEST_SEED = 1000


class Header(Struct, frozen=True):
    kind: type[AnyGame]
    rules: int
    seed: str
    players: list[str]
    private: bool
    options: Options
    pack: packs.Pack | None

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players, 1) if not seats.is_bot(player)]

    @property
    def sealed(self) -> bool:
        return self.kind.is_sealed(self.options)

    def but(self, **changes: object) -> "Header":
        return structs.replace(self, **changes)

    def check_bots_allowed(self) -> None:
        if self.sealed:
            raise UsageError("sealed-game", "A sealed game is for people alone: a bot has nowhere to keep its key.")

    def find_seat(self, who: str | int) -> int:
        return seats.find_seat(str(who), self.players, self.kind.roles)

    def table(self) -> AnyGame:
        """The game with no position yet."""
        return self.kind(self.players, self.options, self.pack and self.pack.content, self.rules)

    def start(self) -> AnyGame:
        game = self.table()
        game.start(Chance.from_seed(self.seed), telling=True)
        return game

    def first_link(self) -> str:
        """Where the chain of checks begins."""
        facts = [self.kind.name, self.rules, self.seed, list(map(seats.composed, self.players)), self.private]
        facts += [changed_settings(self.options), self.pack and self.pack.stored]
        return digest(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS), 4)


def make_header(
    kind: type[AnyGame],
    players: int | str | Sequence[str] | None = None,
    seed: str | None = None,
    private: bool = False,
    options: Mapping[str, object] | None = None,
    pack: packs.Pack | None = None,
    rules: int | None = None,
) -> Header:
    """A header, checked and with its defaults filled in. Raises `UsageError`, or `FileError` if too new."""
    if rules is not None and not 1 <= rules <= kind.rules_version:
        raise FileError(
            "newer-format",
            f"it uses version {rules} of the rules, and this turnpipe knows up to {kind.rules_version}. Upgrade it.",
        )
    chosen = read_options(kind.options_type, options or {})
    if players is None:
        players = min(kind.allowed_counts(chosen))
    line_up = seats.read_line_up(str(players)) if isinstance(players, int | str) else list(players)
    if pack is None and kind.pack_type:
        pack = packs.built_in(kind)
    seats.check_count(len(line_up), kind.player_counts, kind.title)
    kind.check_options(chosen, len(line_up), pack and pack.content)
    for player in filter(seats.is_bot, line_up):
        make_bot(player)
    seats.check_names(player for player in line_up if not seats.is_bot(player))
    if seed is None:
        seed = os.urandom(16).hex()
    if not seed or len(seed) > _LONGEST_SEED or not is_plain(seed):
        raise UsageError(
            "bad-option",
            f"A seed is one line of 1 to {_LONGEST_SEED} printable characters, not {quote(seed)}.",
        )
    header = Header(kind, rules or kind.rules_version, seed, line_up, private, chosen, pack)
    if len(header.people) < len(line_up):
        header.check_bots_allowed()
    return header


def check_new_names(header: Header) -> None:
    """Names that a new game also refuses. Old files are not held to this, as a release may add an option."""
    kind = header.kind
    for seat in header.people:
        others = [role for index, role in enumerate(kind.roles, 1) if index != seat]
        reserved = [*options_of(kind.options_type), *kind.automata(len(header.players)), *others]
        seats.check_names([header.players[seat - 1]], reserved)
