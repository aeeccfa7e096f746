"""What every decision shares, and the choices that both a seat's turn and Frank's phase can ask for."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..steps import Choice, Reason
from ..words import counted
from . import changes
from .state import FRANK, Piece
from .storyline import bearers, cards_in_play, find, matches, named

if TYPE_CHECKING:
    from .game import Oz


class Question(Choice["Oz"]):
    """A decision. Its explanations and refusals are loaded only when somebody asks."""

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        from .explanations import explain

        return explain(game, self, move)

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason:
        from .refusals import refusal

        return refusal(game, self, move)


class Pick(Question):
    """A choice of one card in play, or of one Location."""

    @abstractmethod
    def candidates(self, game: "Oz") -> list[Piece]: ...

    def forms(self, game: "Oz") -> Sequence[str]:
        return ["pick CARD" if self.candidates(game)[0].side else "at N"]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return sorted([f"pick {piece.id}" if piece.side else f"at {piece.at}" for piece in self.candidates(game)])

    def skipped(self, game: "Oz", moves: Sequence[str]) -> bool:
        return len(moves) < 2  # O9.2


def picked(game: "Oz", move: str) -> Piece:
    verb, _, word = move.partition(" ")
    piece = game.state.locations[int(word) - 1] if verb == "at" else named(cards_in_play(game.state), word)
    assert piece
    return piece


class ChooseHost(Pick):
    """For the Effect being played (O4.6)."""

    compulsory: bool = False

    def prompt(self, game: "Oz") -> str:
        return f"Choose a host for {game.faces[game.card_being_played].name}{', which Frank drew' * self.compulsory}"

    def candidates(self, game: "Oz") -> list[Piece]:
        host = game.faces[game.card_being_played].host
        assert host
        return matches(game, host, self.seat)

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        card, host = game.card_being_played, picked(game, move)
        game.state.playing = None
        game.say("attached", seat, "O4.6", "{who} attaches {card} to {piece}", card=card, piece=host)
        changes.enter(game, card, seat, host.at, host.serial, compulsory=self.compulsory)
        game.resolve_queue()


class ChooseBearer(Pick):
    """For a loose Object: a seat's own (O4.11), or one of Frank's (O8.22)."""

    serial: int

    def item(self, game: "Oz") -> Piece:
        item = find(game.state, self.serial)
        assert item
        return item

    def prompt(self, game: "Oz") -> str:
        return f"Choose who carries {game.called(self.item(game))}"

    def candidates(self, game: "Oz") -> list[Piece]:
        item = self.item(game)
        eligible = bearers(game, item)
        if item.side == self.seat:
            return eligible
        return [character for character in eligible if character.side == FRANK] or eligible

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        item, bearer = self.item(game), picked(game, move)
        if item.side == seat:
            game.say("equipped", seat, "O4.11", "{who} gives {card} to {piece}", card=item.id, piece=bearer)
        else:
            why = "" if bearer.side == FRANK else ": none of his Characters there can take it"
            wording = "Frank's {card} goes to {piece}{why} (3.3)"
            game.say("frank-equipped", FRANK, "O8.21", wording, card=item.id, piece=bearer, why=why)
        changes.equip(item, bearer)


class Discard(Question):
    """It always asks (O9.2)."""

    count: int
    cause: str | None = None  # the card that demands it; None for the hand limit

    def prompt(self, game: "Oz") -> str:
        count = counted(min(self.count, len(game.state.hands[self.seat - 1])), "card")
        return f"{game.faces[self.cause].name if self.cause else 'Hand limit'}: discard {count}"

    def forms(self, game: "Oz") -> Sequence[str]:
        return ["discard CARD"]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return sorted([f"discard {card}" for card in game.state.hands[seat - 1]])

    def skipped(self, game: "Oz", moves: Sequence[str]) -> bool:
        return not moves

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        card = move.removeprefix("discard ")
        changes.take_from_hand(game, seat, card)
        game.state.archive.append(card)
        if self.cause:
            wording = "{source}: {who} discards {card}"
            game.say("discarded", seat, "O10.8", wording, card=card, source=game.faces[self.cause].name)
        else:
            game.say("discarded", seat, "O3.2", "{who} discards {card}", card=card)
        if self.count > 1:
            game.push(Discard(seat, self.count - 1, self.cause))
