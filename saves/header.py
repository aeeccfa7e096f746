"""Everything about a match that is fixed before its first move."""

from collections.abc import Mapping, Sequence

import orjson
from msgspec import Struct, structs, to_builtins

from ..engines import packs, seats
from ..engines.bots import make_bot
from ..engines.chance import Chance, Luck, digest, unguessable
from ..engines.errors import FileError, UsageError
from ..engines.game import AnyGame
from ..engines.options import Options, SealableOptions, changed_settings, options_of, read_options
from ..engines.words import is_plain, quote
from .custody import Custody

STAGING_WORDS = ("staged", "draw", "roll")  # in a move log
_LONGEST_SEED = 1000


class Header(Struct, frozen=True):
    game_type: type[AnyGame]
    rules: int
    seed: str
    players: list[str]
    private: bool
    options: Options
    pack: packs.Pack | None
    luck: Luck | None = None  # what is staged for the deal; None unless the game is staged

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players, 1) if not seats.is_bot(player)]

    @property
    def only_person(self) -> int | None:
        """The seat of whoever looks at the game without saying who they are, if that can be only one."""
        return self.people[0] if len(self.people) == 1 and not self.private else None

    @property
    def sealed(self) -> bool:
        return isinstance(self.options, SealableOptions) and getattr(self.options, "sealed", False)

    @property
    def could_be_sealed(self) -> bool:
        return isinstance(self.options, SealableOptions) and len(self.people) > 1

    @property
    def custody(self) -> Custody:
        if self.sealed:
            from .sealed.custody import SealedCustody

            return SealedCustody(self)
        return Custody(self)

    def replace(self, **changes: object) -> "Header":
        return structs.replace(self, **changes)

    def staged(self, luck: Luck) -> "Header":
        """Raises `UsageError` for luck that the game could never have."""
        from ..engines.staging import check_possible

        check_possible(self.blank_game(), luck)
        return self.replace(luck=luck)

    def find_seat(self, who: str | int) -> int:
        return seats.find_seat(str(who), self.players, self.game_type.roles)

    def blank_game(self) -> AnyGame:
        """The game with no position yet."""
        return self.game_type(self.players, self.options, self.pack and self.pack.content, self.rules)

    def start(self, *, telling: bool = True, citing: bool = False) -> AnyGame:
        game = self.blank_game()
        chance = Chance.from_seed(self.seed)
        if self.luck is not None:
            from ..engines.staging import stage

            chance = stage(chance, self.luck)
        game.start(chance, telling=telling, citing=citing)
        return game

    def first_link(self) -> str:
        """Where the chain of checks begins."""
        facts = [self.game_type.name, self.rules, self.seed, list(map(seats.composed, self.players)), self.private]
        facts += [changed_settings(self.options), self.pack and self.pack.stored]
        facts += [] if self.luck is None else [to_builtins(self.luck)]
        return digest(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS), 4)


def make_header(
    game_type: type[AnyGame],
    players: int | str | Sequence[str] | None = None,
    seed: str | None = None,
    private: bool = False,
    options: Mapping[str, object] | None = None,
    pack: packs.Pack | None = None,
    rules: int | None = None,
) -> Header:
    """A header, checked and with its defaults filled in. Raises `UsageError`, or `FileError` if too new."""
    if rules is not None and not 1 <= rules <= game_type.rules_version:
        raise FileError(
            "newer-format",
            f"it uses version {rules} of the rules, and the newest installed is {game_type.rules_version}. Upgrade it.",
        )
    chosen = read_options(game_type.options_type, options or {})
    game_type = game_type.variant(chosen)
    if pack and not game_type.pack_type:
        if not pack.version:
            raise UsageError("bad-option", f"With these options {game_type.name} uses no pack. Drop the pack.")
        pack = None
    if players is None:
        players = min(game_type.allowed_counts(chosen))
    line_up = seats.read_line_up(str(players)) if isinstance(players, int | str) else list(players)
    if pack is None and game_type.pack_type:
        pack = packs.built_in(game_type)
    seats.check_count(len(line_up), game_type.player_counts, game_type.title)
    game_type.check_options(chosen, len(line_up), pack and pack.content)
    for player in filter(seats.is_bot, line_up):
        make_bot(player)
    seats.check_names(player for player in line_up if not seats.is_bot(player))
    if seed is None:
        seed = unguessable()
    if not seed or len(seed) > _LONGEST_SEED or not is_plain(seed):
        raise UsageError(
            "bad-option",
            f"A seed is one line of 1 to {_LONGEST_SEED} printable characters, not {quote(seed)}.",
        )
    header = Header(game_type, rules or game_type.rules_version, seed, line_up, private, chosen, pack)
    if len(header.people) < len(line_up):
        header.custody.check_bots()
    return header


def check_rules_version(game_type: type[AnyGame], version: int | None) -> None:
    """Refuse a version that a new game cannot have. A file that names too new a version is another matter."""
    if version is not None and not 1 <= version <= game_type.rules_version:
        fault = f"{game_type.name} has no rules version {version}: the newest is {game_type.rules_version}."
        raise UsageError("bad-option", fault)


def check_new_names(header: Header) -> None:
    """Names that a new game also refuses. Old files are not held to this, as a release may add an option."""
    game_type = header.game_type
    for seat in header.people:
        others = [role for index, role in enumerate(game_type.roles, 1) if index != seat]
        reserved = [*options_of(game_type.options_type), *game_type.automata(len(header.players)), *others]
        reserved += () if header.luck is None else STAGING_WORDS
        seats.check_names([header.players[seat - 1]], reserved)


def with_luck(header: Header, draw: str | None, roll: str | None, staged: bool) -> Header:
    """The header of a staged game, if any luck is given or `staged` is asked for."""
    if not staged and draw is None and roll is None:
        return header
    from ..engines.staging import read_luck

    return header.staged(read_luck(draw, roll))
