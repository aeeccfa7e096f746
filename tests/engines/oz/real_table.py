"""A simulated solo game told to Frank for real cards, as its player would tell it. He must do what the engine's does.

The suite plays a few games. For many: python -m tests.engines.oz.real_table 400
"""

import sys
from collections import Counter, deque

import orjson

from turnpipe.engines import packs, referee
from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance
from turnpipe.engines.oz.game import Oz
from turnpipe.engines.oz.pack import kind_of
from turnpipe.engines.oz.real_cards.drawing import Draw, Hunt, YourCards
from turnpipe.engines.oz.real_cards.game import RealOz
from turnpipe.engines.oz.real_cards.phase import TurnUp
from turnpipe.engines.oz.real_cards.total import YourTotal
from turnpipe.engines.oz.real_cards.waiting import Pause, UseObjects, Wait
from turnpipe.engines.oz.rules import storyline
from turnpipe.engines.oz.state import FRANK, YOU
from turnpipe.saves.header import make_header

from .tables import default_data

# His decisions. Who carries an Object is the player's choice, and what it does is card text: those are told as facts.
ACTS = ("frank-hunted", "frank-drew", "frank-rejected", "frank-redeployed", "frank-moved", "frank-stayed")


def _pack():
    """Names are ids, as they are when told."""
    data = default_data()
    for card in data["cards"]:
        card["name"] = card["id"]
    return packs.read_pack(Oz, orjson.dumps(data))


def _act(kind, rule, card, facts):
    why = facts.get("why", "")
    why = "stopped" if "held" in why or "barred" in why else why  # only the engine knows by what
    return kind, rule, card, facts.get("position", facts.get("at")), why


class Listener(RealOz):
    def say(self, kind, seat, rule, public, private=None, reveals=False, **facts):
        if kind in ACTS:
            self.acts.append(_act(kind, rule, (facts.get("card") or facts["piece"].card).name, facts))
        super().say(kind, seat, rule, public, private, reveals, **facts)


class Player(Oz):
    """The engine's game. Just before each act of Frank's, it tells the table what card text has changed."""

    def sit_down(self, real):
        self.real, self.compared, self.answers = real, Counter(), Counter()

    def say(self, kind, seat, rule, public, private=None, reveals=False, **facts):
        real = self.real
        if kind == "finished" and seat == YOU and YOU not in real.state.finished:
            self.tell_fact("finish")
        elif kind == "rolled":
            self.catch_up()
            self.answer_until(lambda: isinstance(real.decision, Draw))
        elif kind in ACTS:
            card = facts.get("card") or facts["piece"].id
            if not real.acts:
                self.bring_about(kind, card, facts, returned=rule in ("O8.8", "O8.9"))
            expected = _act(kind, rule, card, facts)
            if facts.get("why") == "it has no host":  # card text, which the player finds that he cannot carry out
                expected = ("frank-drew", "O8.14", card, None, "")
            done = real.acts.popleft()
            assert done == expected, (done, expected)
            self.compared[rule] += 1

    def bring_about(self, kind, card, facts, *, returned):
        real = self.real
        self.catch_up(but=card if returned else None)
        if returned:
            self.tell_fact(f"return {card}" if self.told(card) else f"give {self.words(card)} to frank")
        elif "card" in facts:
            if kind != "frank-hunted":
                self.answer_until(lambda: isinstance(real.decision, Draw))
                if not real.state.pausing:
                    self.tell_fact("pause")
            assert isinstance(real.decision, Hunt) == (kind == "frank-hunted")
            self.answer(f"draw {self.words(card)}")
        self.answer_until(lambda: real.acts)

    def words(self, card):
        face = self.faces[card]
        if any(each.name == card for each in self.real.state.met):
            return card
        return f"{card} {kind_of(face)} {face.standing}" + f" {face.colour or 'none'} {face.vitality}" * bool(
            face.vitality
        )

    # Answers

    def answer(self, move):
        real = self.real
        if not isinstance(real.decision, Pause):
            self.answers[real.state.round] += 1
        self.tell_fact(move)

    def answer_until(self, reached):
        real = self.real
        while not reached():
            question = real.decision
            if isinstance(question, Wait) and "done" in question.answers(real):
                self.answer("done")
            elif isinstance(question, YourCards):
                pieces = self.state.objects if question.kind == "Object" else self.state.characters
                self.answer(" ".join(str(p.at) for p in pieces if p.side == YOU and 0 < p.at < 7) or "none")
            else:
                assert isinstance(question, YourTotal | UseObjects), question
                final = isinstance(question, YourTotal) and question.final
                finisher = next((prime for prime in storyline.primes(self, FRANK) if prime.at == 1), None)
                self.answer(str((self.scores() if final else self.totals_on_finishing(finisher))[0]))

    # Facts

    def tell_fact(self, move):
        referee.play(self.real, YOU, move)
        self.real.check_invariants()

    def told(self, card):
        return next((piece for piece in self.real.state.pieces if piece.card.name == card), None)

    def catch_up(self, but=None):
        real, state = self.real, self.state
        for location in state.locations:
            colour, shown = self.faces[location.id].colour or "none", real.state.colours[location.at - 1]
            if location.working and not shown:
                asked = isinstance(real.decision, TurnUp) and f"Location {location.at}." in real.decision.prompt(real)
                self.answer(colour) if asked else self.tell_fact(f"location {location.at} {colour}")
            elif location.working and shown != colour:
                self.tell_fact(f"replace {location.at} {colour}")
        his = {piece.id: piece for piece in state.characters + state.objects if piece.side == FRANK}
        for card in [piece.card.name for piece in real.state.pieces]:
            if card not in his and card != but:
                self.tell_fact(f"give {card} to me" if storyline.named(state.objects, card) else f"archive {card}")
        for card, piece in his.items():
            bearer, told = storyline.find(state, piece.host), self.told(card)
            if bearer and (not told or told.host != self.told(bearer.id).serial):
                self.tell_fact(f"give {card}{' object' * (not told)} to {bearer.id}")
            elif not bearer and not told:  # your gift has cost its bearer's life
                self.tell_fact(f"give {card} object to {real.state.id_of(real.state.characters[0])}")
                self.tell_fact(f"move {card} {piece.at}")
            elif not bearer and (told.at != piece.at or told.host):
                self.tell_fact(f"move {card} {piece.at}")
            if self.faces[card].vitality:
                self.tell_restraints(piece, told)
                self.tell_vitality(piece, told)

    def tell_restraints(self, piece, told):
        found = {to: storyline.restraint(self, piece, to) for to in (piece.at - 1, piece.at + 1)}
        held = any(each and each[1] == "hold" for each in found.values())
        barred = [to for to, each in found.items() if each and not held]
        if (told.held, told.barred) != (held, barred):
            for fact in ["free {}"] * bool(told.held or told.barred) + ["hold {}"] * held:
                self.tell_fact(fact.format(piece.id))
            for to in barred:
                self.tell_fact(f"bar {piece.id} {to}")

    def tell_vitality(self, piece, told):
        """What it would keep on your Title lasts; the rest is its Location's."""
        real, at, now = self.real, piece.at, self.vitality_of(piece)
        storyline.place(self.state, piece, 0)
        lasting = self.vitality_of(piece)
        storyline.place(self.state, piece, at)
        if change := lasting - real.own_vitality(told):
            self.tell_fact(f"vitality {piece.id} +20 here")  # so that it does not pass through 0
            self.tell_fact(f"vitality {piece.id} {change:+}")
        if real.vitality_of(told) != now:
            self.tell_fact(f"vitality {piece.id} {now} here")


def play_both(seed, bot, pack, level=None):
    """Returns the acts compared, by rule, and the answers that each phase took."""
    header = make_header(Oz, 1, seed, options={"level": level, "real-cards": True})
    real = Listener(header.players, header.options, None)
    real.acts = deque()
    real.start(Chance.from_seed("unused"))
    game = Player(header.players, header.options, pack.content)
    game.sit_down(real)
    game.start(Chance.from_seed(seed), telling=True)
    chooser, chance = make_bot(bot), Chance.from_seed(seed, "player")
    while game.to_act:
        plain = Oz(header.players, header.options, pack.content)  # what the bot imagines is not told
        plain.restore(game.state, game.steps, game.chance)
        game.apply(YOU, chooser.choose(Perspective(plain, YOU, chance)))
    if game.state.finished:
        if not real.over:
            game.catch_up()
            game.answer_until(lambda: real.over)
        assert real.outcome() == game.outcome()
    assert not real.acts
    return game.compared, list(game.answers.values())


def play_many(games):
    pack, compared, answers = _pack(), Counter(), Counter()
    for number in range(games):
        bot, level = ("greedy", "random")[number % 2], "hard" if number % 5 == 4 else None
        acts, phases = play_both(f"table {number}", bot, pack, level)
        compared += acts
        answers.update(phases)
    return compared, answers


if __name__ == "__main__":
    compared, answers = play_many(int(sys.argv[1]))
    print(f"{compared.total()} acts agree: {dict(sorted(compared.items()))}")
    print(f"Phases by the answers that they took: {dict(sorted(answers.items()))}")
