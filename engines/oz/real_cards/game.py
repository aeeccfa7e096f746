"""Frank for real cards as a game of the referee."""

from typing import TYPE_CHECKING, NoReturn, cast

from ...errors import UsageError, ensure
from ...game import Outcome
from ..base import HOW_TO_WIN, OzBase, franks_last_step
from ..pack import NO_COLOUR, Levels
from ..rules.clauses import could_finish
from ..state import FRANK, LOCATIONS, TITLE
from .drawing import Draw, Hunt, PlaceObject, YourCards, receive
from .phase import EndOfRound, MoveOthers, MovePrime, Round, TurnUp, Walk
from .state import Card, Piece, State
from .total import YourTotal
from .view import RealBoard, build_board
from .waiting import OfferObjects, Pause, PlayText, UseObjects
from .words import colour_words, shown

if TYPE_CHECKING:
    from .describe import RealGlossary


class RealOz(OzBase[State, None, Piece]):
    notation_rule = "O14.2"
    has_secrets = False
    state_type = State
    step_types = (
        Round, EndOfRound, MovePrime, MoveOthers, Walk, PlaceObject, OfferObjects,
        Hunt, Draw, YourCards, TurnUp, YourTotal,
        PlayText, UseObjects, Pause,
    )  # fmt: skip

    @classmethod
    def resource(cls, *parts: str) -> str:
        return super().resource("..", *parts)

    @classmethod
    def allowed_counts(cls, options: object) -> tuple[int]:
        return (1,)

    @classmethod
    def check_bots(cls) -> None:
        raise UsageError(
            "no-bots",
            "With real cards only you can see the table, so no bot can play, advise or simulate.",
            "O14.1",
            remedy="For that, start a game without --real-cards.",
        )

    def stageable(self) -> NoReturn:
        raise UsageError(
            "bad-luck",
            "With real cards all luck is on your table, so there is none to stage.",
            "O14.1",
            remedy="Answer with the card that you want, or start a game without --real-cards.",
        )

    def set_up(self) -> None:
        self.state = State([None for _ in LOCATIONS])
        self.cite("O8.1", "O14.1", "O15.1")
        self.push(Hunt(), Round())

    # What the facts and questions share

    def settle(self) -> None:
        """Ask at once for a Location that his card has come to, and for the Prime that he must find (O8.6)."""
        for question in (Hunt(), TurnUp()):
            if question.is_open(self):
                self.steps[:] = [step for step in self.steps if step != question]
                self.push(question)

    def receive(self, card: Card, *, returned: bool) -> None:
        receive(self, card, returned=returned)

    def enter(self, card: Card, at: int) -> None:
        """Put a Character that he found or drew, or one returned to him, into play."""
        self.state.enter(card, at)
        self.cite("O14.4", *["O15.2"] * bool(self.level_bonus(card)))

    def end_by_card_text(self) -> None:
        """His Prime was moved onto your Title."""
        self.cite("O8.28")
        self.state.finished.append(FRANK)
        self.steps[:] = [YourTotal(final=True)]

    def called(self, piece: Piece) -> str:
        return f"Frank's {shown(self.state.id_of(piece))}"

    def place_name(self, at: int) -> str:
        if at not in LOCATIONS:
            return "his Title" if at == TITLE[FRANK] else "your Title"
        colour = self.state.colours[at - 1]
        return f"Location {at} ({colour_words(colour)})" if colour else f"Location {at}"

    def put_into_words(self, facts: dict[str, object]) -> None:
        if "card" in facts:
            facts["card"] = shown(cast(Card, facts["card"]).name)
        if "piece" in facts:
            facts["piece"] = self.called(cast(Piece, facts["piece"]))
        if "at" in facts:
            facts["at"] = self.place_name(cast(int, facts["at"]))
        if "position" in facts:
            facts["position"] = self.place_name(cast(int, facts["position"]))

    def level_bonus(self, card: Card) -> int:
        return Levels().bonus(self.options.level).of(prime=card.kind == "prime")

    def own_vitality(self, character: Piece) -> int:
        """O14.4: without what its Location adds."""
        card = character.card
        return (card.vitality or 0) + self.level_bonus(card) + character.lasting

    def total_on_finishing(self, prime: Piece) -> int:
        return self.scores()[FRANK - 1] - self.vitality_of(prime) + max(0, self.own_vitality(prime))

    # What Frank's clauses ask

    def name_of(self, character: Piece) -> str:
        return character.card.name

    def colour_of(self, character: Piece) -> str | None:
        return None if character.card.colour == NO_COLOUR else character.card.colour

    def vitality_of(self, character: Piece) -> int:
        return max(0, self.own_vitality(character) + character.local)

    def homes(self, character: Piece) -> list[int]:
        colour = self.colour_of(character)
        return [at for at in LOCATIONS if colour and self.state.colours[at - 1] == colour]

    def obstacle(self, character: Piece, to: int) -> str | None:
        return "it is held" if character.held else f"it is barred from {to}" if to in character.barred else None

    def totals_on_finishing(self, prime: Piece) -> list[int]:
        assert self.state.total is not None
        return [self.state.total, self.total_on_finishing(prime)]

    # The position

    def board(self, seat: int | None) -> RealBoard:
        return build_board(self)

    def goal(self, seat: int | None) -> str:
        return f"{HOW_TO_WIN} Frank has {self.scores()[FRANK - 1]}."

    def warnings(self, seat: int | None) -> list[str]:
        if self.state.finished:
            return ["A Prime has finished, so the game ends with this phase of Frank's."]
        return [franks_last_step(self.called(each)) for each in self.state.of_kind("prime") if could_finish(self, each)]

    def round_name(self) -> str:
        return f"round {self.state.round}"

    def scores(self) -> list[int]:
        """Yours is 0 except when you have just told it."""
        return [self.state.total or 0, sum(map(self.vitality_of, self.state.characters))]

    def outcome(self) -> Outcome:
        return self.scored(self.state.finished, self.state.round)

    def deal_unseen(self, seat: int) -> None:
        """There is nothing that the player does not know."""

    def fingerprint(self) -> object:
        state = self.state
        pieces = [[each.card.name, each.at, each.host, each.held, *each.barred] for each in state.pieces]
        return [state.round, [colour or "" for colour in state.colours], pieces]

    def check_invariants(self) -> None:
        state = self.state
        ensure(len({prime.card.standing for prime in state.of_kind("prime")}) < 2, "I4", "Primes differ in standing")
        for piece in state.pieces:
            bearer = state.find(piece.host)
            ensure(not piece.host or (bearer and bearer.at == piece.at), "I3", "an Object is not with its bearer")
            ensure(not state.is_face_down(piece.at) or isinstance(self.decision, TurnUp), "I2", "a card is face down")
        ensure(state.standing or self.over or isinstance(self.decision, Hunt | TurnUp), "I5", "Frank has no Prime")

    @classmethod
    def glossary(cls, pack: None) -> "RealGlossary":
        from .describe import RealGlossary

        return RealGlossary(pack)
