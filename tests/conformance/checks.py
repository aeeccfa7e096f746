"""What must hold of every game, checked while bots play one."""

import itertools
from collections import defaultdict
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import msgspec
import orjson
from rich.cells import cell_len

from tests.support import drawn
from turnpipe.cli import output
from turnpipe.engines import referee
from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance
from turnpipe.engines.errors import RefusalError, UsageError
from turnpipe.engines.options import options_of
from turnpipe.engines.registry import find_game
from turnpipe.engines.rulebook import Rulebook
from turnpipe.saves import Match, dump_save, load_save
from turnpipe.saves.header import make_header
from turnpipe.saves.match import Entry
from turnpipe.saves.formats.move_log import write_log
from turnpipe.saves.formats.save_file import same_position

LONGEST_GAME = 20_000
NAMES = ["ann", "[bold]{bob}", "Zoë whose name takes up all of its forty", "dee", "ed", "flo"]
NONSENSE = ["", "zzz", "0", "play", "a b c d e f", "٣", "done done"]


def setups(name):
    """(player count, options) that cover every count and every listed value of every option.

    A game adds to them with `SETUPS` in `tests/engines/GAME/setups.py`.
    """
    kind = find_game(name)
    values = {
        option.name: [None, *([True] if option.kind is bool else set(option.choices) - {option.default})]
        for option in options_of(kind.options_type).values()
        if option.name != "sealed"  # bots cannot play it, so it has tests of its own
    }
    found = [(count, {}) for count in kind.player_counts]
    combinations = [
        {key: value for key, value in zip(values, each, strict=True) if value is not None}
        for each in itertools.product(*values.values())
    ]
    combinations.sort(key=lambda options: (len(options), sorted(map(str, options.items()))))
    for key in values:
        for value in sorted(values[key][1:]):
            turn = len(found) % len(kind.player_counts)
            counts = [*kind.player_counts[turn:], *kind.player_counts[:turn]]
            tries = ((n, options) for options in combinations if options.get(key) == value for n in counts)
            found.append(next(each for each in tries if _allowed(kind, *each)))
    package = f"tests.engines.{name.replace('-', '_')}"
    if find_spec(package) and find_spec(f"{package}.setups"):
        found += import_module(f"{package}.setups").SETUPS
    return found


def _allowed(kind, count, options):
    try:
        make_header(kind, count, options=options)
    except UsageError:
        return False
    return True


@contextmanager
def logged_on_failure(header, log, folder):
    """Leave a move log that reproduces whatever goes wrong."""
    try:
        yield
    except Exception as error:
        path = Path(folder) / f"{header.kind.name}-{header.first_link()}.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(write_log(header, log, None), encoding="utf-8")
        error.add_note(f"To reproduce: turnpipe replay {path} --show")
        raise


def check_game(name, count, options, bot, seed, folder, pack=None):
    """Play one game, checking every move, and more deeply each new kind of decision and a sample of others."""
    header = make_header(find_game(name), NAMES[:count], seed, options=options, pack=pack)
    rules, chooser, chance = Rulebook(header.kind).rules, make_bot(bot), Chance.from_seed(seed, "checks")
    log, met, words = [], set(), defaultdict(dict)
    with logged_on_failure(header, log, folder):
        match = Match(header)
        saved = dump_save(match)
        while True:
            game = match.game
            game.check_invariants()
            check_events(match, rules)
            if not game.to_act:
                break
            assert len(log) < LONGEST_GAME, "the game does not end"
            seat = chance.pick(game.to_act)
            check_offer(game)
            check_agreement(game, seat, words, chance)
            move = chooser.choose(match.perspective(seat))
            if type(game.decision) not in met or chance.below(8 + len(log) // 4) == 0:
                met.add(type(game.decision))
                check_moves(match, seat, rules, chance)
                check_secrets(match, chance)
                assert dump_save(match) == saved, "looking changed the game"
            imagined = game.redeal(seat, chance)
            reloaded = load_save(orjson.dumps(orjson.loads(saved), option=orjson.OPT_SORT_KEYS))
            log.append(Entry(seat, move))
            match.events.clear()
            if not match.record(seat, move):
                imagined.apply(seat, move)
                assert imagined.board(seat) == game.board(seat), f"{move} shows a secret, but no event reveals"
            reloaded.record(seat, move)
            saved = dump_save(match)
            assert dump_save(reloaded) == saved, "saving and loading changed what follows"
        check_ending(match)
    return match


def check_events(match, rules):
    for event in match.events:
        assert event.rule is None or event.rule in rules, event
        for seat in (None, *event.insiders):
            assert "\n" not in (event.text(seat, match.game.names) or "")


def check_offer(game):
    assert list(game.to_act) == sorted(set(game.to_act))
    assert set(game.to_act) <= set(range(1, game.player_count + 1)), "an automaton is asked to decide"
    for seat in range(1, game.player_count + 1):
        moves = game.moves(seat)
        assert bool(moves) == (seat in game.to_act)
        assert len(set(moves)) == len(moves)


def some(items, most, chance):
    items = list(items)
    chance.shuffle(items)
    return items[:most]


def check_agreement(game, seat, words, chance):
    """`moves` lists just what `refusal` allows. `words` gathers what has stood in each slot of each form so far."""
    legal = game.moves(seat)
    forms = game.decision.all_forms
    for move in some(legal, 12, chance):
        reason = referee.refusal(game, seat, move)
        assert reason is None, f"{move} is listed, but refused: {reason}"
        for form in forms:
            if referee.fits(move, form):
                for slot, word in zip(form.split(), move.split(), strict=False):
                    words[slot][word] = None
    for form in forms:
        slots = [list(words[slot]) or [slot.lower()] for slot in form.split()]
        for move in {" ".join(map(chance.pick, slots)) for _ in range(12)} - set(legal):
            assert referee.refusal(game, seat, move), f"{move} is not listed, but nothing refuses it"


def wrong_moves(game, seat, chance):
    """Nonsense, and near misses made of the words of real moves."""
    legal = game.moves(seat)
    forms = [form.lower() for form in game.decision.forms(game)]
    words = [word for move in some(legal, 20, chance) for word in move.split()]
    words += some(game.glossary(game.pack).ids(), 10, chance)
    tries = NONSENSE + forms + [form.split()[0] for form in forms]
    for move in some(legal, 12, chance):
        parts = move.split()
        parts[chance.below(len(parts))] = chance.pick(words)
        tries += [" ".join(parts), " ".join(parts[:-1]), f"{move} {chance.pick(words)}", move[:-1] + "9"]
    return [move for move in tries if referee.spell(move) not in legal]


def refusals(game, seat, moves):
    found = []
    for move in moves:
        try:
            referee.check_move(game, seat, move)
        except RefusalError as error:
            found.append(error)
        else:
            raise AssertionError(f"{move!r} is accepted, but not listed")
    return found


def check_moves(match, seat, rules, chance):
    game = match.game
    assert game.decision.prompt(game)
    assert game.decision.forms(game)
    for move in game.moves(seat):
        assert not set(move) & set(",#!@:=\t"), "a move log could not hold this move"
        assert referee.check_move(game, seat, f" {move.upper().replace(' ', '  ')} ") == move
        assert game.decision.explain(game, seat, move).isprintable()
        after = game.copy()
        after.apply(seat, move)
    for move in some(game.moves(seat), 10, chance):
        after = game.copy()
        after.apply(seat, move)
        after.check_invariants()
    wrong = wrong_moves(game, seat, chance)
    assert all(referee.refusal(game, seat, referee.spell(move)) for move in wrong if move.strip()), "nothing refuses it"
    for error in refusals(game, seat, wrong):
        assert error.rule in rules or "is missing" in error.message, error
        assert error.message.count("\n") <= 1
    assert all(0 <= value <= 1 for value in game.strategy().estimate(game))
    assert len(game.strategy().estimate(game)) == len(game.scores()) == len(game.names)


def check_board(view):
    text = drawn(view)
    assert max(map(cell_len, text.splitlines())) <= 80, text
    ours = set(text) - set("".join(view.players))
    assert b"?" not in output.encode("".join(ours - {"?"}), None), "the board has no ASCII form"
    orjson.dumps(msgspec.to_builtins(view))
    return text


def all_that_is_seen(match, seat, wrong, ids):
    game = match.game
    seen = [
        match.view(seat),
        match.view(),
        [game.glossary(game.pack).describe_in_play(game, name, seat) for name in ids],
    ]
    if seat in game.to_act:
        seen.append([game.decision.explain(game, seat, move) for move in game.moves(seat)])
        seen.append([error.message for error in refusals(game, seat, wrong)])
        seen.append(make_bot("greedy").rank(Perspective(game, seat, Chance.from_seed("hint"))))
    return seen


def check_secrets(match, chance):
    """A redealt game looks the same to its seat, and keeps no trace of the true deal."""
    game = match.game
    true = Match(match.header, game.copy(), match.log)
    check_board(true.view())
    for seat in {game.to_act[0], chance.below(game.player_count) + 1}:
        a, b = chance.fork(), chance.fork()
        other = Match(match.header, game.redeal(seat, a), match.log)
        other.game.check_invariants()
        assert same_position(other.game.redeal(seat, b.copy()), game.redeal(seat, b.copy())), "a trace is left"
        wrong = wrong_moves(game, seat, chance) if seat in game.to_act else []
        ids = some(game.glossary(game.pack).ids(), 40, chance) + [name.lower() for name in game.names]
        assert all_that_is_seen(other, seat, wrong, ids) == all_that_is_seen(true, seat, wrong, ids)
        assert check_board(other.view(seat)) == check_board(true.view(seat))


def check_ending(match):
    game, view = match.game, match.view(1)
    assert game.over, "the steps ran out, but nothing called finish()"
    assert view.over
    assert view.result
    assert not view.moves
    assert set(view.winners) <= set(range(1, len(view.players) + 1))
    assert len(game.strategy().values(game)) == len(view.players)
    assert all(0 <= value <= 1 for value in game.strategy().values(game))
    check_board(view)
    check_board(match.view())
    assert dump_save(Match.rebuild(match.header, match.log)) == dump_save(match), "the log replays otherwise"
    silent = match.header.table()
    silent.start(Chance.from_seed(match.header.seed))
    for entry in match.log:
        silent.apply(entry.seat, entry.move)
    assert same_position(silent, game), "the game goes otherwise when nobody is listening"
