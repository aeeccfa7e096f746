"""How each card's players fare."""

from collections import Counter
from math import sqrt
from typing import Any

from ....saves.header import Header
from ....saves.match import Match
from .intervals import wilson
from .played import WHOLE_WIN, CardUse, Played, share


def card_use(match: Match) -> list[CardUse]:
    """The cards that each seat held and played."""
    game, counted_as = match.game, match.game.cards()
    use = [CardUse(set(), set()) for _ in range(game.player_count)]
    for event in match.all_events():
        playing = event.type in game.playing_events
        if event.seat and event.seat <= len(use) and (playing or event.type in game.holding_events):
            facts = [(fact, event.facts[fact]) for fact in ("card", "cards") if fact in event.facts]
            cards = {counted_as[each] for fact in facts for each in game.ids_in(*fact) if each in counted_as}
            use[event.seat - 1].held.update(cards)
            use[event.seat - 1].played.update(cards if playing else ())
    return use


class CardTally:
    """A card counts once for each seat and game, however many copies or times."""

    def __init__(self, header: Header) -> None:
        self._ids = sorted(set(header.blank_game().cards().values()))
        self._held, self._played, self._wins = Counter[str](), Counter[str](), Counter[str]()

    def add(self, played: Played) -> None:
        for seat, use in enumerate(played.cards or (), 1):
            self._held.update(use.held)
            self._played.update(use.played)
            self._wins.update(dict.fromkeys(use.played, share(played.winners, seat)))

    def summary(self) -> dict[str, Any]:
        """Outliers first: by how many standard errors a card's win rate lies from that of all cards played."""
        usual = self._wins.total() / WHOLE_WIN / max(self._played.total(), 1)
        rates = {card: self._wins[card] / WHOLE_WIN / times for card, times in self._played.items()}
        oddness = {card: abs(rate - usual) * sqrt(self._played[card]) for card, rate in rates.items()}
        cards = [
            {
                "id": card,
                "held": self._held[card],
                "played": self._played[card],
                "win_rate": round(rates[card], 4) if card in rates else None,
                "win_rate_ci": wilson(rates[card], self._played[card]) if card in rates else None,
            }
            for card in sorted(self._ids, key=lambda card: -oddness.get(card, -1))
        ]
        return {"cards": cards, "usual_win_rate": round(usual, 4)}
