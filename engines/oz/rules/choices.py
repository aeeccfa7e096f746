"""What every decision shares, and the choices that both a seat's turn and Frank's phase can ask for."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ...steps import Choice, Reason
from ...words import counted, listed, quote
from ..state import FRANK, LOCATIONS, Piece
from ..words.phrases import filter_words
from . import changes
from .storyline import bearers, cards_in_play, find, matches, named

if TYPE_CHECKING:
    from ..game import Oz


class OzChoice(Choice["Oz"]):
    rule = "O9.2"

    def word_refusal(self, game: "Oz", seat: int, slot: str, word: str) -> Reason | None:
        return _name_refusal(game, seat, word) if slot == "CARD" else None

    def misfit(self, game: "Oz", seat: int, move: str) -> Reason | None:
        return self.misnamed(game, move) or self.waiting(game)

    def misnamed(self, game: "Oz", move: str) -> Reason | None:
        """For a move that gives a card's whole name."""
        verb, _, name = move.partition(" ")
        if not any(form.startswith(f"{verb} CARD") for form in self.all_forms):
            return None
        return _name_refusal(game, self.seat, name.rpartition(" ")[0] if verb == "move" else name)

    def waiting(self, game: "Oz") -> Reason:
        remedy = f"Answer with {listed(self.forms(game), 'or')}."
        return Reason(f"A choice is waiting. {self.prompt(game)}", "O9.2", remedy)


def _name_refusal(game: "Oz", seat: int, typed: str) -> Reason | None:
    """For a card in sight that was typed as the log names it, or without the number of its copy."""
    printed = game.faces.printed
    seen = sorted(game.state.hands[seat - 1] + [piece.id for piece in cards_in_play(game.state)])
    ids = [card for card in seen if typed in (printed[card].id, printed[card].name.lower())]
    if not ids or typed in seen:
        return None
    return Reason(f"A move names a card by its id, and {printed[ids[0]].name} is {listed(ids, 'or')}", "O9.1")


def hand_refusal(game: "Oz", seat: int, card: str) -> Reason | None:
    hand = game.state.hands[seat - 1]
    if card in hand:
        return None
    return Reason(f"{quote(card)} is not in your hand", "O9.1", f"You hold {', '.join(sorted(hand)) or 'nothing'}.")


def bearer_needed(game: "Oz", item: Piece) -> str:
    """What `bearers` asks for."""
    face = game.faces[item.id]
    assert face.host
    return f"{face.name} needs {filter_words(face.host)} on {item.at} that carries fewer than two Objects"


class Pick(OzChoice):
    """A choice of one card in play, or of one Location."""

    all_forms: ClassVar[Sequence[str]] = ("pick CARD", "at N")

    @abstractmethod
    def candidates(self, game: "Oz") -> list[Piece]: ...

    @abstractmethod
    def exclusion(self, game: "Oz", piece: Piece) -> Reason:
        """What keeps this piece out of the `candidates`."""

    def forms(self, game: "Oz") -> Sequence[str]:
        return ["pick CARD" if self.candidates(game)[0].side else "at N"]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return sorted([f"pick {piece.id}" if piece.side else f"at {piece.at}" for piece in self.candidates(game)])

    def skipped(self, game: "Oz", moves: Sequence[str]) -> bool:
        return len(moves) < 2  # O9.2

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason | None:
        verb, _, word = move.partition(" ")
        if not any(form.startswith(verb) for form in self.forms(game)):
            return self.waiting(game)
        if verb == "at" and word not in map(str, LOCATIONS):
            return Reason(f"{quote(word)} is not a Location, 1 to 6", "O9.1")
        if verb == "pick" and not named(cards_in_play(game.state), word):
            return Reason(f"{quote(word)} is not a card in play", "O9.1")
        piece = picked(game, move)
        return None if piece in self.candidates(game) else self.exclusion(game, piece)


def picked(game: "Oz", move: str) -> Piece:
    verb, _, word = move.partition(" ")
    piece = game.state.locations[int(word) - 1] if verb == "at" else named(cards_in_play(game.state), word)
    assert piece
    return piece


def picked_words(game: "Oz", move: str) -> str:
    piece = picked(game, move)
    return f"{game.called(piece)} on {piece.at}" if piece.side else game.called(piece)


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

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        return f"attach {game.faces[game.card_being_played].name} to {picked_words(game, move)}"

    def exclusion(self, game: "Oz", piece: Piece) -> Reason:
        face = game.faces[game.card_being_played]
        assert face.host
        return Reason(f"{face.name} goes on {filter_words(face.host)}, which {game.called(piece)} is not", "O4.6")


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
            game.cite("O8.22")
            why = "" if bearer.side == FRANK else ": none of his Characters there can take it"
            wording = "Frank's {card} goes to {piece}{why} (3.3)"
            game.say("frank-equipped", FRANK, "O8.21", wording, card=item.id, piece=bearer, why=why)
        game.cite("O1.7")
        changes.equip(item, bearer)
        game.resolve_queue()

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        return f"give {game.faces[self.item(game).id].name} to {picked_words(game, move)}"

    def exclusion(self, game: "Oz", piece: Piece) -> Reason:
        item = self.item(game)
        if item.side not in (self.seat, piece.side) and self.candidates(game)[0].side == item.side:
            return Reason("Frank's Characters have priority for his Objects", "O8.22")
        return Reason(f"{game.called(piece)} cannot take it: {bearer_needed(game, item)}", "O4.11")


class Discard(OzChoice):
    """It always asks (O9.2)."""

    all_forms = ("discard CARD",)

    count: int
    cause: str | None = None  # the card that demands it; None for the hand limit

    def prompt(self, game: "Oz") -> str:
        count = counted(min(self.count, len(game.state.hands[self.seat - 1])), "card")
        return f"{game.faces[self.cause].name if self.cause else 'Hand limit'}: discard {count}"

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return sorted([f"discard {card}" for card in game.state.hands[seat - 1]])

    def skipped(self, game: "Oz", moves: Sequence[str]) -> bool:
        return not moves

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        card = move.removeprefix("discard ")
        changes.take_from_hand(game, seat, card)
        game.state.archive.append(card)
        game.cite("O1.2", "O7.2")
        if self.cause:
            wording = "{source}: {who} discards {card}"
            game.say("discarded", seat, "O10.8", wording, card=card, source=game.faces[self.cause].name)
        else:
            game.say("discarded", seat, "O3.2", "{who} discards {card}", card=card)
        if self.count > 1:
            game.push(Discard(seat, self.count - 1, self.cause))

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        return f"put {game.faces[move.removeprefix('discard ')].name} into the Archive"

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason | None:
        return hand_refusal(game, seat, move.removeprefix("discard "))
