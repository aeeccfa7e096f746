"""The verbs as functions, with no shell round them."""

import pytest

from turnpipe.cli.app.context import Context
from turnpipe.cli.app.permit import Permit
from turnpipe.cli.app.verbs.hint import hint
from turnpipe.cli.app.verbs.log import log
from turnpipe.cli.app.verbs.move import move
from turnpipe.cli.app.verbs.moves import explained_moves, moves
from turnpipe.cli.app.verbs.show import show
from turnpipe.cli.app.verbs.undo import undo
from turnpipe.engines import RefusalError
from turnpipe.saves import Match
from turnpipe.saves.disk.stores import FileStore


def store_of(tmp_path, game, players):
    store = FileStore(str(tmp_path / "g.json"))
    store.create(Match.new(game, players, seed="1"), force=False)
    return store


def test_two_contexts_share_a_save_but_not_their_secrets(tmp_path, capsys):
    store = store_of(tmp_path, "toy", "ann,bob")
    ann, bob = Context(store, "ann"), Context(store, "bob")
    assert (moves(bob), explained_moves(bob)) == ([], [])
    assert {each.move for each in hint(ann, "greedy").hints} <= set(moves(ann))
    move(ann, "rest, draw")
    assert show(bob).view().moves_made == 0
    assert move(bob, "rest").view().moves_made == 3
    assert [log(context)[0].text == "ann draws" for context in (ann, bob)] == [False, True]
    assert capsys.readouterr() == ("", "")


def test_a_refused_change_leaves_the_game_as_it_was(tmp_path):
    context = Context(store_of(tmp_path, "toy", "ann,bob"), permit=Permit(all_seats=True))
    assert move(context, "rest").viewer == 1
    with pytest.raises(RefusalError):
        move(context, "rest", at=0)
    assert context.match.log == context.refresh().log
    view = undo(context).view()
    assert (view.seat, view.moves_made) == (None, 0)


def test_a_line_is_stale_after_any_change_but_a_rivals_secret_move(tmp_path):
    store = store_of(tmp_path, "suzie-q", "ann,bob,cy")
    ann, bob, cy = (Context(store, name) for name in ("ann", "bob", "cy"))
    seen = store.read()
    move(bob, "650")
    move(ann, "882", at=seen)
    seen = store.read()
    undo(ann)
    move(ann, "883")
    with pytest.raises(RefusalError, match="has changed"):
        move(cy, "431", at=seen)


def test_an_error_has_its_parts_and_names_no_flag_to_a_program(tmp_path):
    context = Context(store_of(tmp_path, "toy", "ann,bob"))
    move(context, "rest")
    with pytest.raises(RefusalError) as refused:
        undo(context)
    assert (refused.value.cause, refused.value.seat) == ("The last move was ann's.", "ann")
    assert refused.value.message.endswith("add `force`.")
