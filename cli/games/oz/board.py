"""Oz: the two sides, the Storyline, what its cards do, and the hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from ....engines.oz.view import Board, CardView, LocationView
from ....engines.seats import RIVAL, labels
from ....engines.words import counted, spaced
from ....saves.view import View
from ...boards import BAD, DIM, SEAT_STYLES, STRONG, fit, flow, hanging, heading, marked
from ...boards.part import MUST, NEEDED, USEFUL, Part
from ...boards.you import voice_of
from .storyline import COLOURS, KEY, Storyline

_CANNOT = "✗"


def parts(view: View, move: str | None) -> Iterator[Part]:
    if not isinstance(view.board, Board):
        from . import real_cards as oz_real_cards

        yield from oz_real_cards.parts(view)
        return
    board: Board = view.board
    names = [fit(name, 16).rstrip() for name in labels(view.players)]
    own = 2 if view.seat == 2 and not board.solo else 1
    card, position = _target(board, move)
    storyline = Storyline(board, names, own, card, position, voice_of(view))
    from_hand = any(each.startswith(("play ", "discard ")) for each in view.moves)
    sides = partial(_sides, view, names, own)
    yield Part("scores", (MUST, partial(sides, False)), (USEFUL + 3, partial(sides, True)), wide=True)
    yield Part("storyline", (MUST, storyline.in_brief), (NEEDED - 2, storyline.in_full), wide=True)
    yield Part("key", (USEFUL, lambda width: hanging("", KEY, width, DIM) if board.in_play else []), wide=True)
    yield Part("cards", (USEFUL + 1, partial(_notes, board)))
    yield Part("playing", (NEEDED - 3, partial(_playing, view)))
    yield Part(
        "hand",
        (MUST, partial(_brief_hand, view, card)),
        (NEEDED if from_hand else USEFUL, partial(_playable_first, view, card)),
        (NEEDED + 6 if from_hand else USEFUL + 2, partial(_hand, view, names, card)),
    )


def sample_move(view: View) -> str | None:
    """An example move for a game with real cards, where no list holds every move."""
    return None if isinstance(view.board, Board) else str(view.board.example)


def _target(board: Board, move: str | None) -> tuple[str | None, int | None]:
    """The card that a move names, and the position that it goes to."""
    match (move or "").split():
        case ["at" | "replace", position]:
            return None, int(position)
        case ["move", card, "left" | "right" as way]:
            ends = (each.position + (1 if way == "right" else -1) for each in board.in_play if each.id == card)
            return card, next(ends, None)
        case [*_, card, "to", position]:
            return card, int(position)
        case [_, card]:
            return card, None
    return None, None


def _sides(view: View, names: Sequence[str], own: int, full: bool, width: int) -> Iterator[Text]:
    board: Board = view.board
    piles = f"Library {board.library_size} · Archive {len(board.archive)} · Folio {board.folio_size}"
    stage = f"round {board.round}" + ("" if board.level == "normal" else f" · {board.level}")
    yield heading("Oz", f"{stage} · {piles}" if width >= 60 else stage, width)
    sides = [_side(view, names, seat, full) for seat in (own, RIVAL[own])]
    yield from flow("", sides, width)


def _side(view: View, names: Sequence[str], seat: int, full: bool) -> Text:
    board: Board = view.board
    side = board.sides[seat - 1]
    facts = [side.standing or "no Prime"]
    if full:
        facts += [] if board.solo and seat == 2 else [counted(side.hand_size, "card")]
    facts += ([f"{side.bank} SP banked"] if side.bank else []) + (["finished"] if side.finished else [])
    facts += ["wins"] if view.winners == [seat] else []
    return Text.assemble(
        (names[seat - 1], f"{STRONG} {SEAT_STYLES[seat - 1]}"),
        (f"  Vitality {view.scores[seat - 1]}", STRONG),
        f" · {' · '.join(facts)}",
    )


def _text(card: CardView | LocationView) -> str:
    """Led by the name that the log uses, if the id does not give that away."""
    name, text = card.name or "", card.text or ""
    evident = all(word.isdigit() or word in name.lower() for word in (card.id or "").split("-"))
    return text if evident else f"{name}. {text}".rstrip()


def _notes(board: Board, width: int) -> Iterator[Text]:
    """What each card in the Storyline goes on doing."""
    notes = [(each.position, each.id, _text(each)) for each in board.locations if each.id and each.text]
    notes += [
        (each.position, each.id, _text(each) + (" (Used.)" if each.used else "")) for each in board.in_play if each.text
    ]
    size = min(14, max((len(card) for _, card, _ in notes), default=0))
    if notes:
        yield heading("Cards in the Storyline", "", width)
    for at, card, text in sorted(notes, key=lambda note: note[0]):
        yield from flow(f"{at} {fit(card, size)}  ", [Text(text, DIM)], width)


def _playing(view: View, width: int) -> Iterator[Text]:
    if (card := view.board.playing) and not view.over:
        yield from flow("Being played: ", [_face(view.board, card, None)], width)


def _held(view: View) -> list[CardView]:
    return [] if view.over else view.board.hand or []


def _name(board: Board, card: CardView, target: str | None) -> Text:
    name = Text(_CANNOT + card.name, DIM) if card.id in board.unplayable else Text(card.name, STRONG)
    return marked(Text.assemble(name, (f" ({card.id})", DIM)), card.id == target)


def _priced(board: Board, cards: Sequence[CardView], target: str | None) -> list[Text]:
    return [Text.assemble(_name(board, card, target), f" {card.cost}") for card in cards]


def _brief_hand(view: View, target: str | None, width: int) -> Iterator[Text]:
    yield from flow(Text("Your hand (SP): ", STRONG), _priced(view.board, _held(view), target), width, ", ")


def _playable_first(view: View, target: str | None, width: int) -> Iterator[Text]:
    """A line for each card that can be played, and the others by name."""
    board: Board = view.board
    playable = [card for card in _held(view) if card.id not in board.unplayable]
    for index, card in enumerate(playable):
        row = Text.assemble(("     " if index else "Hand ", STRONG), f"{card.cost} SP ", _face(board, card, target))
        row.truncate(width, overflow="ellipsis")
        yield row
    others = [card for card in _held(view) if card.id in board.unplayable]
    if not playable:
        yield from flow(Text("Hand (SP), none playable: ", DIM), _priced(board, others, target), width, ", ")
    elif others:
        yield from flow(Text("Cannot play: ", DIM), [Text(card.name, DIM) for card in others], width, ", ")


def _hand(view: View, names: Sequence[str], target: str | None, width: int) -> Iterator[Text]:
    board: Board = view.board
    if view.over:
        return
    dice = f"blue {spaced(board.blue_dice)}" + (f", gold {spaced(board.gold_dice)}" if board.gold_dice else "")
    purse = voice_of(view)(f"{names[board.active - 1]} has {board.sp} SP (rolled {dice})") if board.blue_dice else ""
    if board.hand is None:
        if purse:
            yield Text(purse)
        return
    yield heading("Your hand", purse, width)
    if not board.hand:
        yield Text("No cards", DIM)
    for card in board.hand:
        causes = [Text(f"{_CANNOT} {cause}.", BAD) for cause in [board.unplayable.get(card.id)] if cause]
        yield from flow(f"{card.cost} SP ", [_face(board, card, target), *causes], width, " ")


def _face(board: Board, card: CardView, target: str | None) -> Text:
    """Its name and id, what it is, and what it does."""
    kind = card.kind if card.kind == "minor" else card.kind.title()
    face = _name(board, card, target).append(f" {card.standing} {kind}")
    if card.printed_vitality:
        face.append(", ").append(
            f"{card.colour or ''} {card.printed_vitality}".lstrip(), COLOURS.get(card.colour or "")
        )
    return face.append(f". {card.text}" if card.text else "", DIM)
