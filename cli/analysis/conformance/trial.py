"""One game, checked at every move, and more deeply at each new kind of decision and a sample of others."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import orjson

from ....engines.bots import make_bot
from ....engines.chance import Chance
from ....engines.game import AnyGame
from ....engines.rulebook import Rule, Rulebook
from ....engines.words import spaced
from ....saves.formats.save_file import dump_save, load_save, same_position
from ....saves.header import Header
from ....saves.match import Entry, Match
from .decisions import Agreement, check_moves, check_offer, check_steps, check_values
from .demands import ConformanceError, Draw, demand
from .pages import check_glossary
from .secrets import Redealing, check_secrets

Check = Callable[[Match, Chance], None]

LONGEST_GAME = 20_000


class Trial:
    """One checked game. Whatever `run` raises is the game's fault, and a trial of the same `moves` raises it again."""

    def __init__(self, header: Header, bot: str, draw: Draw, moves: Sequence[Entry] = ()) -> None:
        self.header = header
        self.moves: list[Entry] = []
        self._given: Iterator[Entry] = iter(moves)
        self._bot, self._draw = make_bot(bot), draw
        self._chance = Chance.from_seed(header.seed, "checks")
        self._rules = Rulebook(header.game_type).rules
        self._agreement, self._met = Agreement(self._rules), set[type]()
        self._redealing = Redealing(header.seed)

    def run(self, further_check: Check = lambda match, chance: None) -> Match:
        """Play the game to its end. `further_check` is made wherever the costly checks are."""
        match = Match(self.header, citing=True)
        check_glossary(match.game)
        self._check_position(match)
        while match.game.to_act:
            demand(len(self.moves) < LONGEST_GAME, f"the game is not over after {LONGEST_GAME:,} moves")
            seat = self._chance.pick(match.game.to_act)
            self._check_decision(match, seat, further_check)
            entry = next(self._given, None) or Entry(seat, self._bot.choose(match.perspective(seat)), by=self._bot.name)
            self.moves.append(entry)
            self._make(match, entry)
            self._check_position(match)
        self._check_ending(match)
        return match

    def _check_position(self, match: Match) -> None:
        check_steps(match.game)
        check_events(match, self._rules)
        check_citations(match, self._rules)
        match.game.check_invariants()
        self._redealing.watch(match)

    def _check_decision(self, match: Match, seat: int, further_check: Check) -> None:
        game, chance = match.game, self._chance
        before = game.copy()
        check_offer(game)
        self._agreement.check(game, seat, chance)
        if type(game.decision) not in self._met or chance.below(8 + len(self.moves) // 4) == 0:
            self._met.add(type(game.decision))
            check_moves(game, seat, self._rules, chance)
            check_values(game)
            match.view(seat)
            check_secrets(match, chance, self._draw)
            further_check(match, chance.copy())
        demand(same_position(before, game), "looking changed the game")
        demand(not game.cited, f"looking cited {spaced(sorted(game.cited or ()))}: cite a rule where it takes effect")

    def _make(self, match: Match, entry: Entry) -> None:
        game, seat, move = match.game, entry.seat, entry.move
        imagined = game.redeal(seat, self._chance)
        save = dump_save(Match(self.header, game.copy(), match.log[-1:]))  # the log's length would only cost time
        reloaded = load_save(orjson.dumps(orjson.loads(save), option=orjson.OPT_SORT_KEYS))
        twin = game.copy()
        twin_before = _looks(twin, seat)
        match.events.clear()
        if not match.record(seat, move, entry.by):
            imagined.apply(seat, move)
            demand(imagined.board(seat) == game.board(seat), f"{move} shows a secret, but no event says reveals=True")
        demand(_looks(twin, seat) == twin_before, "a copy changed when its original played on")
        reloaded.record(seat, move, entry.by)
        alike = same_position(reloaded.game, game) and reloaded.log[-1] == match.log[-1]
        demand(alike, "saving and loading changed what follows")

    def _check_ending(self, match: Match) -> None:
        game, view = match.game, match.view(1)
        demand(game.over, "the steps ran out, but nothing called finish()")
        self._redealing.check()
        demand(view.result, "the outcome has no result")
        demand(set(view.winners) <= set(range(1, len(view.players) + 1)), "a winner has no seat")
        check_values(game)
        self._draw(view)
        self._draw(match.view())
        demand(dump_save(Match.rebuild(self.header, match.log)) == dump_save(match), "the log replays otherwise")
        demand(same_position(match.position_after(len(match.log)), game), "it goes otherwise when nobody is listening")


def _looks(game: AnyGame, seat: int) -> object:
    """What a seat sees of a position, sharing no list with it."""
    return list(game.to_act), list(game.moves(seat)), list(game.scores()), game.board(seat)


def check_events(match: Match, rules: Mapping[str, Rule]) -> None:
    for event in match.events:
        demand(event.rule is None or event.rule in rules, f"an event cites {event.rule}, which is not in rules.md")
        for seat in (None, *event.insiders):
            try:
                text = event.text(seat, match.game.names) or ""
            except KeyError as error:
                raise ConformanceError(f"the event {event.type} speaks of {error}, but has no such fact") from None
            demand("\n" not in text, f"the event {event.type} takes more than one line")


def check_citations(match: Match, rules: Mapping[str, Rule]) -> None:
    """Those of the latest move, which are then forgotten."""
    for number in sorted({event.rule for event in match.events if event.rule} | (match.game.cited or set())):
        demand(number in rules, f"the game cites {number}, which is not in rules.md")
        demand(rules[number].is_testable, f"{number} takes effect in play, but rules.md marks it [untestable]")
    match.game.cited = set()
