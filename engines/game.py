"""The game contract, and the step loop that every game runs on."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct, msgpack

from .chance import Chance, Luck
from .events import Event, Named
from .options import Options
from .seats import labels
from .steps import Automatic, Decision, Step, stack_type

if TYPE_CHECKING:
    from .glossary import Glossary
    from .health import Health
    from .shortcuts import Shortcut
    from .strategy import Strategy

S = TypeVar("S", bound=Struct)  # the state
O = TypeVar("O", bound=Options)  # noqa: E741
P = TypeVar("P", bound=Struct | None)  # the content pack


class Outcome(Struct, frozen=True):
    winners: list[int]
    reason: str  # one stable word, which `simulate` counts
    result: str  # the same as a sentence


class Game(ABC, Generic[S, O, P]):
    """One table of one game. Its position is `state`, `steps` and `chance`; all else is fixed.

    Copies share everything but the position, so keep nothing that changes in an attribute of your own.
    Seats count from 1, and a seat of None is a spectator.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]  # one line for `turnpipe games`
    example_move: ClassVar[str]  # for help pages
    notation_rule: ClassVar[str]  # the rule that says how moves are written
    player_counts: ClassVar[Sequence[int]]
    roles: ClassVar[Sequence[str]] = ()  # further names for seats 1, 2, ...
    competitive: ClassVar[bool] = True  # False: there is a score but no winning
    rules_version: ClassVar[int] = 1  # raise it if a released log would play otherwise; branch on `rules`
    layout: ClassVar[int] = 1  # raise it when the state or a step changes shape or meaning

    id_facts: ClassVar[Sequence[str]] = ("card",)  # the facts of events whose values are ids
    holding_events: ClassVar[Sequence[str]] = ()  # for `simulate --by-card`: their `card` or `cards` enter a hand,
    playing_events: ClassVar[Sequence[str]] = ()  # or are played from it

    headlines: ClassVar[Sequence[str]] = ()  # the types of event that a board must not leave out, the greatest first
    scene_events: ClassVar[Sequence[str]] = ()  # those that open a scene in `play`, such as a battle

    state_type: ClassVar[type[Struct]]
    step_types: ClassVar[Sequence[type[Step[Any]]]]  # every step that a save may hold
    options_type: ClassVar[type[Options]] = Options
    pack_type: ClassVar[type[Struct] | None] = None
    pack_version: ClassVar[int] = 1  # new games use packs/default-N.json
    more_setups: ClassVar[Sequence[tuple[int, Mapping[str, object]]]] = ()  # for `verify`: (player count, options)

    state: S
    steps: list[Step[Any]]
    chance: Chance
    events: list[Event] | None  # None in playouts, where nobody is listening
    cited: set[str] | None = None  # the rules that have taken effect; None unless coverage is being measured
    to_act: Sequence[int]
    over: bool
    _first_moves: Sequence[str] = ()

    def __init__(self, players: Sequence[str], options: O, pack: P, rules: int | None = None) -> None:
        self.options = options
        self.pack = pack
        self.rules = rules or self.rules_version
        self.player_count = len(players)
        self.names = labels([*players, *self.automata(len(players))])

    # What a game supplies: the table

    @classmethod
    def automata(cls, player_count: int) -> Sequence[str]:
        """Opponents that the rules move. They sit after the players, and never decide."""
        return ()

    @classmethod
    def variant(cls, options: O) -> "type[AnyGame]":
        """The class that plays with these options. One of the same name takes over if they change the state itself."""
        return cls

    @classmethod
    def check_bots(cls) -> None:
        """Raise `UsageError` if no bot could play or advise."""

    @classmethod
    def allowed_counts(cls, options: O) -> Sequence[int]:
        return cls.player_counts

    @classmethod
    def check_options(cls, options: O, player_count: int, pack: P) -> None:
        """Raise `UsageError` for options that their types allow but the rules do not."""

    @classmethod
    def check_pack(cls, pack: P) -> None:
        """Raise `PackError` for a pack that its types allow but the rules do not."""

    @abstractmethod
    def set_up(self) -> None:
        """Set `state` and push the first steps."""

    # What a game supplies: the position

    @abstractmethod
    def board(self, seat: int | None) -> Struct:
        """What the seat may know, built up from nothing and sharing no list with the state."""

    @abstractmethod
    def scores(self) -> list[int]:
        """One public number a seat, automata included."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """Asked only when the game is over."""

    @abstractmethod
    def deal_unseen(self, seat: int) -> None:
        """Deal afresh, in place, all that the seat cannot know. Sort it first, so that no trace is left."""

    @abstractmethod
    def fingerprint(self) -> object:
        """Where the pieces stand, as lists, strings and numbers. Once released it can never change."""

    @abstractmethod
    def check_invariants(self) -> None:
        """`ensure` what the rules promise of every position."""

    # What a game may supply to a player. Each uses only what the seat knows.

    def goal(self, seat: int | None) -> str:
        """How the game is won and how it stands, in at most 78 characters with short names."""
        return self.summary

    def warnings(self, seat: int | None) -> list[str]:
        """A sentence for each way in which the game can end before the seat's next turn, the most pressing first."""
        return []

    def round_name(self) -> str:
        """How far the game has come, such as `round 2 of 5`."""
        return ""

    # What a game may supply. Import the strategy, health, glossary and shortcut late, so that a plain move loads none.

    def stageable(self) -> Luck | None:
        """Every card that could be drawn and every face that could be rolled; None if the game has no luck."""
        return None

    def cards(self) -> Mapping[str, str]:
        """The id of every card that a hand can hold, with the id under which its copies are counted."""
        return {}

    def ids_in(self, fact: str, value: object) -> Sequence[str]:
        """The ids that a fact of an event stands for."""
        return value.ids if isinstance(value, Named) else [str(value)] * (fact in self.id_facts)

    def strategy(self) -> "Strategy[Any]":
        """A fresh judgement for a bot that must decide in this position. The default plays on at random."""
        from .strategy import PlayoutStrategy

        return PlayoutStrategy(self)

    @classmethod
    def health(cls) -> "type[Health[Any]]":
        """What measures a game for its designer. The default has only the general measures."""
        from .health import Health

        return Health

    @classmethod
    def glossary(cls, pack: P) -> "Glossary[Any, Any]":
        """What `describe` knows. The default knows nothing."""
        from .glossary import Glossary

        return Glossary(pack)

    @classmethod
    def shortcut(cls) -> "type[Shortcut[Any]] | None":
        """A line that stands for several moves, if the game has one."""
        return None

    # The loop

    def start(self, chance: Chance, *, telling: bool = False, citing: bool = False) -> None:
        self.chance = chance
        self.steps = []
        self.over = False
        self.events = [] if telling else None
        self.cited = set() if citing else None
        self.set_up()
        self.advance()

    def push(self, *steps: Step[Any]) -> None:
        """Do these next, in the order given."""
        self.steps += steps[::-1]

    def finish(self) -> None:
        """End the game, even in the middle of a step: whatever is waiting, or is pushed later, is dropped."""
        self.over = True
        self.steps.clear()

    def advance(self) -> None:
        """Run steps until somebody must decide, or the game is over."""
        steps = self.steps
        while steps and not self.over:
            step: Any = steps[-1]
            if isinstance(step, Automatic):
                steps.pop()
                step.run(self)
                continue
            seats = step.seats(self)
            moves = step.moves(self, seats[0])
            if not step.skipped(self, moves):
                self.to_act = seats
                self._first_moves = moves
                return
            steps.pop()
            if moves:
                step.apply(self, seats[0], moves[0])
        steps.clear()
        self.to_act = ()

    @property
    def decision(self) -> Decision[Any]:
        """The step that is waiting."""
        step = self.steps[-1]
        assert isinstance(step, Decision)
        return step

    def moves(self, seat: int | None) -> Sequence[str]:
        if seat is None or seat not in self.to_act:
            return ()
        return self._first_moves if seat == self.to_act[0] else self.decision.moves(self, seat)

    def is_listed(self, seat: int, move: str) -> bool:
        """For a seat that must act. It spares a playout the referee."""
        return move in self.moves(seat)

    def apply(self, seat: int, move: str) -> None:
        """Make a move taken from `moves`, and run on. Typed moves go through `referee.play`."""
        step: Any = self.steps.pop()
        step.apply(self, seat, move)
        self.advance()

    def tell(
        self,
        kind: str,
        seat: int | None,
        rule: str | None,
        public: str | None,
        /,
        *,
        private: str | None = None,
        insiders: Sequence[int] = (),
        reveals: bool = False,
        **facts: object,
    ) -> None:
        """Record an event. The wordings are `str.format` templates over `facts` and `{who}`, the seat's name.

        Names and pack text go in `facts`, never in a template. `private` is read by `insiders`, or else by
        the seat alone. Facts must not change afterwards.
        """
        if self.events is not None:
            insiders = insiders or ([seat] if seat else [])
            self.events.append(Event(kind, seat, rule, public, private, insiders, reveals, facts))

    def cite(self, *rules: str) -> None:
        """Record that these rules have just taken effect, though no event names them. Never call it to look."""
        if self.cited is not None:
            self.cited.update(rules)

    # Copies

    def restore(self, state: S, steps: list[Step[Any]], chance: Chance) -> None:
        """Take up a position that was waiting for a decision, or over."""
        self.state, self.steps, self.chance, self.events = state, steps, chance, None
        self._wait()

    def copy(self) -> Self:
        """An independent copy that tells no events and cites no rules."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.state, twin.steps = _decoder(type(self)).decode(_ENCODER.encode((self.state, self.steps)))
        twin.to_act, twin._first_moves = self.to_act[:], self._first_moves[:]  # either may be a list of the position
        twin.chance = self.chance.copy()
        twin.events = twin.cited = None
        return twin

    def redeal(self, seat: int, chance: Chance) -> Self:
        """A copy that looks the same to the seat, with every secret and all future luck drawn afresh."""
        twin = self.copy()
        twin.chance = chance.fork()
        twin.deal_unseen(seat)
        twin._wait()
        return twin

    def _wait(self) -> None:
        self.over = not self.steps
        self.to_act = () if self.over else self.decision.seats(self)
        if self.to_act:
            self._first_moves = self.decision.moves(self, self.to_act[0])

    @classmethod
    def resource(cls, *parts: str) -> str:
        """The path of a file that ships in the game's folder."""
        return os.path.join(os.path.dirname(sys.modules[cls.__module__].__file__ or ""), *parts)


AnyGame = Game[Any, Any, Any]

_ENCODER = msgpack.Encoder()


@cache
def _decoder(game_type: Any) -> "msgpack.Decoder[Any]":
    position: Any = tuple[game_type.state_type, stack_type(game_type.step_types)]  # type: ignore[misc]
    return msgpack.Decoder(position)
