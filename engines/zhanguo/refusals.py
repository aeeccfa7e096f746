"""Why a move is not legal: what is missing, and the rule that asks for it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..steps import Reason
from ..words import counted, listed, quote
from . import building
from .choices import Question, Task
from .court import Activation, FollowUp, matching_cards
from .officials import Recruit
from .state import (
    ACTIONS,
    ALCHEMIST,
    ARCHITECT,
    CARDS_IN_REGION,
    DECKS,
    GENERAL,
    OFFICIALS,
    PALACE_WORKERS,
    REGIONS,
)
from .wording import metric_words

if TYPE_CHECKING:
    from .game import Zhanguo


class _UnknownError(Exception):
    """A word that names nothing of the kind wanted."""


def refusal(game: "Zhanguo", step: Question, move: str) -> Reason:
    verb, *words = move.split()
    shape = next((shape for shape in step.shapes if shape.split()[0] == verb), None)
    if shape is None:
        if move == "skip" and isinstance(step, Task):
            return Reason("a Court action must be carried out once it is named", "Z7.2")
        if verb in ACTIONS and step.rule == "Z4.2":
            return Reason(f"{verb} is a Court action, and needs a card", "Z7.1", f"Play court CARD {verb}.")
        if verb == "pass" and step.rule == "Z4.2":
            return Reason("a turn cannot be passed", "Z14.4", "court CARD elixir is always legal.")
        if verb in OFFICIALS and "move KIND FROM TO" in step.shapes:
            remedy = "On the command line the word comes twice: turnpipe zhanguo move move KIND FROM TO."
            return Reason("moving an official begins with the word move", "Z14.5", remedy)
        wanted = f"{step.prompt(game).rstrip('?')}. Use {listed(step.forms(game), 'or')}."
        return Reason(f"{quote(move)} is not a move at this point", step.rule, wanted)
    if verb == "court" and len(words) > 2 and words[1] in ACTIONS and words[1] != "elixir":
        chain = quote(f"court {words[0]} {words[1]}, {' '.join(words[1:])}")
        return Reason("naming an action and carrying it out are two moves", "Z14.5", f"Join them: {chain}.")
    if len(words) != shape.count(" ") and not (verb == "wall" and words):
        fault = "has too many words" if len(words) > shape.count(" ") else "is not a whole move"
        return Reason(f"{quote(move)} {fault}", "Z14.5", f"It looks like: {shape}.")
    try:
        reason: Reason = getattr(_Faults(game, step), verb)(*words)
    except _UnknownError as unknown:
        return Reason(*unknown.args)
    return reason


def _pick(word: str, known: Sequence[object], what: str, rule: str) -> int:
    names = list(map(str, known))
    if word not in names:
        raise _UnknownError(f"{quote(word)} is not {what}", rule, f"Use {listed(names, 'or')}.")
    return names.index(word)


class _Faults:
    """A method for each verb. The move is known to be illegal, so the last possibility needs no test."""

    def __init__(self, game: "Zhanguo", step: Question) -> None:
        self.game, self.step, self.params = game, step, game.params
        self.player = game.state.players[step.seat - 1]
        self.sites = game.state.sites

    def _region(self, name: str) -> int:
        return _pick(name, self.game.regions, "a region", "Z2.1")

    def _kind(self, name: str) -> int:
        return _pick(name, OFFICIALS, "a kind of official", "Z2.5")

    def _in_revolt(self, region: int) -> Reason | None:
        if self.player.unrest[region] < self.params.revolt_at:
            return None
        cause = f"{self.game.regions[region]} is in revolt, at unrest {self.player.unrest[region]}"
        return Reason(cause, "Z5.3", "Calm it, or install a governor there.")

    def start(self, tile: str) -> Reason:
        return Reason(f"{quote(tile)} is not a starting tile that you were dealt", "Z3.4")

    def unify(self, card: str, name: str) -> Reason:
        _pick(card, self.player.hand, "in your hand", "Z4.2")
        region = self._region(name)
        held = len(self.player.cards[region])
        if held == CARDS_IN_REGION:
            return Reason(f"{name} already has {held} unification cards", "Z6.1")
        return Reason(
            f"{name} has no room for unrest: it is at {self.player.unrest[region]} of {self.params.unrest_limit}, "
            f"and this card would add {self.params.unify_unrest[held]}",
            "Z6.3",
        )

    def court(self, card: str, action: str) -> Reason:
        _pick(card, self.player.hand, "in your hand", "Z4.2")
        _pick(action, ACTIONS, "a Court action", "Z7.1")
        closed = self._closed(action)
        return Reason(f"you cannot take the {action} action: {closed.cause}", closed.rule, closed.remedy)

    def _closed(self, action: str) -> Reason:
        """Why an action is possible nowhere, told of the region that comes nearest."""
        player, names = self.player, self.game.regions
        if action == "recruit":
            return Reason("all your officials are on your board", "Z2.6")
        if action == "governor":
            return self.governor(names[max(REGIONS, key=lambda r: sum(kind[r] > 0 for kind in player.officials))])
        kind = GENERAL if action == "hire" else ARCHITECT
        staffed = [region for region in REGIONS if player.officials[kind][region]]
        if not staffed:
            rule = {"hire": "Z7.4", "palace": "Z7.8", "wall": "Z7.11"}[action]
            return Reason(f"you have no {OFFICIALS[kind]}", rule, "Recruit one first.")
        best = max(staffed, key=player.workers.__getitem__)
        if action == "hire":
            return self.hire(names[best])
        if action == "palace":
            return self._palace_site(best) or Reason(
                f"no region but {names[best]} has a worker that you can spend", "Z7.8"
            )
        sections = building.open_sections(self.game, player)
        paying = building.paying_regions(self.game, player)
        if not sections:
            return self._no_walls() or Reason("every section is full or has your wall", "Z7.11")
        if not set(staffed) & set(paying):
            return self._no_worker([best]) or Reason("no architect of yours has a worker beside him", "Z7.11")
        cost = min(self.params.wall_costs[section] for section in sections)
        cause = f"the cheapest open section needs workers from {cost} regions, and you have them in {len(paying)}"
        return Reason(cause, "Z7.11")

    def recruit(self, kind: str, name: str) -> Reason:
        self._kind(kind)
        self._region(name)
        if isinstance(self.step, Recruit) and self.step.kind not in ("any", kind):
            return Reason(f"{self.step.source} gives 1 {self.step.kind}, and no other kind", "Z15.5")
        return Reason(f"you have no {kind} left to recruit", "Z2.6")

    def hire(self, name: str) -> Reason:
        region = self._region(name)
        if not self.player.officials[GENERAL][region]:
            return Reason(f"you have no general in {name}", "Z7.4")
        if not self.game.state.workers:
            return Reason("the supply has no worker left", "Z7.5")
        return self._in_revolt(region) or Reason(f"{name} has no room for more unrest", "Z7.5")

    def governor(self, name: str) -> Reason:
        region = self._region(name)
        if sum(self.player.governors) >= self.params.governors:
            return Reason("you have no governor left", "Z2.6")
        if missing := [kind for kind, held in zip(OFFICIALS, self.player.officials, strict=True) if not held[region]]:
            remedy = "A governor takes one official of each kind from one region."
            return Reason(f"you have no {listed(missing, 'or')} in {name}", "Z7.6", remedy)
        return Reason(f"{name} has no free governor space", "Z7.7")

    def _palace_site(self, region: int) -> Reason | None:
        name, workers = self.game.regions[region], self.player.workers[region]
        if sum(self.player.palaces) >= self.params.palaces:
            return Reason("you have no palace left", "Z2.6")
        if not self.player.officials[ARCHITECT][region]:
            return Reason(f"you have no architect in {name}", "Z7.8")
        if 0 not in self.sites.palaces[region]:
            return Reason(f"{name} has no free palace space", "Z7.9")
        if workers < PALACE_WORKERS:
            return Reason(f"a palace needs {PALACE_WORKERS} workers in {name}, and you have {workers}", "Z7.8")
        return self._in_revolt(region)

    def _no_worker(self, regions: Iterable[int]) -> Reason | None:
        for region in regions:
            if not self.player.workers[region]:
                return Reason(f"you have no worker in {self.game.regions[region]}", self._building_rule())
            if revolt := self._in_revolt(region):
                return revolt
        return None

    def _building_rule(self) -> str:
        return "Z7.8" if isinstance(self.step, building.Palace) else "Z7.11"

    def palace(self, name: str, number: str, other_name: str) -> Reason:
        region, other = self._region(name), self._region(other_name)
        owners = self.sites.palaces[region]
        space = _pick(number, range(1, len(owners) + 1), f"a palace space of {name}", "Z3.5")
        if fault := self._palace_site(region):
            return fault
        if owners[space]:
            return Reason(f"space {number} of {name} already has a palace", "Z7.9")
        return self._no_worker([other]) or Reason(f"the third worker must come from outside {name}", "Z7.8")

    def _no_walls(self) -> Reason | None:
        return Reason("you have no wall left", "Z2.6") if len(self.player.walls) >= self.params.walls else None

    def wall(self, number: str, *names: str) -> Reason:
        section = _pick(number, range(1, len(self.sites.walls) + 1), "a wall section", "Z3.5")
        regions, cost = list(map(self._region, names)), self.params.wall_costs[section]
        if section in self.player.walls:
            return Reason(f"you already have a wall on section {number}", "Z7.11")
        if len(self.sites.walls[section]) >= self.game.wall_room:
            return Reason(f"section {number} has no free space", "Z7.11")
        if len(regions) != cost or len(set(regions)) != cost:
            cause = f"section {number} costs {counted(cost, 'worker')}" + ", each from a different region" * (cost > 1)
            return Reason(cause, "Z7.11", f"Name {counted(cost, 'region')}.")
        if fault := self._no_worker(regions):
            return fault
        if not any(self.player.officials[ARCHITECT][region] for region in regions):
            return Reason(f"you have no architect in {listed(names, 'or')}", "Z7.11")
        ordered = " ".join(self.game.regions[region] for region in sorted(regions))
        return Reason("the regions go in region order", "Z14.5", f"Write wall {number} {ordered}.")

    def attach(self, card: str) -> Reason:
        if any(str(number) == card for number, _ in self.player.attached):
            return Reason(f"card {card} already has an Emperor tile", "Z7.12")
        return Reason(f"{quote(card)} is not a unification card on your board", "Z7.12")

    def activate(self) -> Reason:
        assert isinstance(self.step, FollowUp)
        action = self.step.action
        if not self.step.approved:
            side = "lower" if action in self.params.lower_actions else "higher"
            previous, card = self.game.state.court[-2:]
            return Reason(f"you have no approval: {action} needs a card {side} than {previous}, not {card}", "Z8.2")
        if matching_cards(self.game, self.player, action):
            return Reason(f"all your {action} cards are dormant", "Z5.2")
        return Reason(f"you have no card that {action} triggers", "Z8.4")

    def use(self, card: str) -> Reason:
        assert isinstance(self.step, Activation)
        region = dict(self.step.unused).get(card)
        if region is None:
            return Reason(f"{quote(card)} is not among the activated cards still unused", "Z8.5")
        cause = f"card {card} is dormant: {self.game.regions[region]} is at unrest {self.player.unrest[region]}"
        return Reason(cause, "Z5.2")

    def move(self, kind: str, start: str, end: str) -> Reason:
        self._region(end)
        if not self.player.officials[self._kind(kind)][self._region(start)]:
            return Reason(f"you have no {kind} in {start}", self.step.rule)
        return Reason(f"{end} is not adjacent to {start}", "Z2.2", f"The line is {', '.join(self.game.regions)}.")

    def token(self, deck: str) -> Reason:
        _pick(deck, DECKS, "a kind of token", "Z2.6")
        return Reason(f"the supply has no {deck} token left", "Z2.6")

    def worker(self, name: str) -> Reason:
        return Reason(f"{quote(name)} is not a region", "Z2.1", f"Use {listed(self.game.regions, 'or')}.")

    def calm(self, name: str) -> Reason:
        self._region(name)
        return Reason(f"{name} has no unrest", "Z15.5")

    def alchemy(self, card: str, name: str) -> Reason:
        _pick(card, [each.id for each in self.game.pack.alchemist_cards], "an alchemist card", "Z9.4")
        region = self._region(name)
        if card in self.player.alchemist_cards:
            return Reason(f"{card} is already on your board", "Z9.4")
        if not self.player.officials[ALCHEMIST][region]:
            return Reason(f"you have no alchemist in {name}", "Z9.4")
        return Reason(f"{name} already has an alchemist card", "Z9.4")

    def unlock(self) -> Reason:
        if not self.player.locked:
            return Reason("you have no locked soldier", "Z10.3")
        price = self.params.unlock_tokens
        short = [deck for deck, held in zip(DECKS, self.player.tokens, strict=True) if held < price]
        return Reason(f"unlocking costs {counted(price, 'token')} of each kind, and you lack {listed(short)}", "Z10.3")

    def place(self, tile: str) -> Reason:
        pack, space = self.game.pack, _pick(tile, self.game.state.layout.mausoleum_tiles, "a mausoleum tile", "Z10.1")
        if space in self.player.placed:
            return Reason(f"you already have a soldier on {tile}", "Z10.4")
        if len(self.sites.soldiers[space]) >= len(self.game.spots):
            return Reason(f"{tile} has no free spot", "Z10.4")
        for metric, least in pack.objective[tile].needs.items():
            if (value := pack.metric[metric](self.player)) < least:
                return Reason(f"{tile} needs {counted(least, *metric_words(metric))}, and you have {value}", "Z10.1")
        return Reason("you have no soldier at the entrance", "Z10.3", "Unlock one first.")
