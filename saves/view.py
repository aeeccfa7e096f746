"""What one seat is shown. Boards, JSON and the story all pass through here."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Struct, UnsetType, json

from ..engines.chance import digest
from ..engines.events import Event
from ..engines.game import AnyGame
from ..engines.seats import is_bot
from .header import Header


class ViewEvent(Struct):
    """An event in the wording that its reader may have."""

    type: str
    seat: int | None
    text: str
    rule: str | None
    ids: list[str]  # of the cards, pieces and places that the text names


class LoggedEvent(ViewEvent):
    """An event with the number of the move that caused it (0: set-up)."""

    move: int


class Expanded(Struct):
    """What became of a shortcut."""

    seat: int
    moves_made: int  # when its last move was
    moves: list[str]  # that were played
    left: list[str]  # and that were not
    text: str


class LessonState(Struct):
    number: int
    title: str
    text: str
    solution: str | None  # a move that would be accepted now
    done: bool


class View(Struct):
    """A match as one seat, or a spectator, may know it. The fields are the keys of `show --json`."""

    game: str
    seat: int | None
    moves_made: int
    revision: str
    to_act: list[int]
    prompt: str
    forms: list[str]
    goal: str
    warnings: list[str]
    over: bool
    scores: list[int]
    winners: list[int]
    result: str | None
    players: list[str]
    private: bool
    staged: bool
    moves: list[str]
    board: Any
    events: list[ViewEvent]
    news: list[LoggedEvent]

    def to_dict(self) -> dict[str, Any]:
        """The JSON view, as plain dicts, lists, strings and numbers."""
        document: dict[str, Any] = json.decode(json.encode(self))
        return document

    kinds: list[str]  # for each of `players`: person, bot or rules
    shortcut: Expanded | UnsetType = UNSET  # only just after this seat has typed one
    lesson: LessonState | UnsetType = UNSET


def word_events(events: Iterable[Event], game: AnyGame, seat: int | None) -> list[ViewEvent]:
    texts = ((event, event.text(seat, game.names)) for event in events)
    return [ViewEvent(e.type, e.seat, text, e.rule, _ids(e, game, seat)) for e, text in texts if text is not None]


def _ids(event: Event, game: AnyGame, seat: int | None) -> list[str]:
    return [each for fact in event.facts_told(seat).items() for each in game.ids_in(*fact)]


def logged(story: Iterable[tuple[int, ViewEvent]]) -> list[LoggedEvent]:
    return [LoggedEvent(told.type, told.seat, told.text, told.rule, told.ids, number) for number, told in story]


def revision_of(header: Header, game: AnyGame, moves_made: int, undos: int) -> str:
    """A name for this state of the game, made of public facts alone: a hash of the log would give a secret away.

    The counts tell it from any earlier state, and the digest from another game that has taken the save's place.
    """
    facts = [header.players, list(game.to_act), game.scores(), game.board(None)]
    return f"r{moves_made}{f'u{undos}' if undos else ''}-{digest(json.encode(facts, order='sorted'), 2)}"


def build_view(
    header: Header,
    game: AnyGame,
    seat: int | None,
    moves_made: int,
    revision: str,
    events: Iterable[Event] = (),
    news: Iterable[tuple[int, ViewEvent]] = (),
) -> View:
    outcome = None if game.to_act else game.outcome()
    automata = game.automata(game.player_count)
    return View(
        game=game.name,
        seat=seat,
        moves_made=moves_made,
        revision=revision,
        to_act=list(game.to_act),
        prompt="Game over" if outcome else game.decision.prompt(game),
        forms=[] if outcome else list(game.decision.forms(game)),
        goal=game.goal(seat),
        warnings=[] if outcome else game.warnings(seat),
        over=outcome is not None,
        scores=game.scores(),
        winners=outcome.winners if outcome else [],
        result=outcome.result if outcome else None,
        players=[*header.players, *automata],
        private=header.private,
        staged=header.luck is not None,
        moves=list(game.moves(seat)),
        board=game.board(seat),
        events=word_events(events, game, seat),
        news=logged(news),
        kinds=["bot" if is_bot(player) else "person" for player in header.players] + ["rules"] * len(automata),
    )
