import pytest

from turnpipe.engines import RefusalError
from turnpipe.engines.bots import make_bot
from turnpipe.saves import Match
from turnpipe.saves.disk.stores import FileStore
from turnpipe.saves.session import Session


@pytest.fixture
def store(tmp_path):
    store = FileStore(str(tmp_path / "g.json"))
    store.create(Match.new("toy", "ann,bob", seed="1"), force=False)
    return store


def test_two_sessions_share_a_save_but_not_their_secrets(store, capsys):
    ann, bob = Session(store, "ann"), Session(store, "bob")
    assert (bob.moves(), bob.explained()) == ([], [])
    assert {hint.move for hint in ann.hints(make_bot("greedy"))} <= set(ann.moves())
    ann.move("rest, draw")
    assert bob.view().moves_made == 0
    bob.move("rest")
    assert bob.view().moves_made == 3
    assert [session.story()[0].text == "ann draws" for session in (ann, bob)] == [False, True]
    assert capsys.readouterr() == ("", "")


def test_a_refused_change_leaves_the_session_as_it_was(store):
    session = Session(store, all_seats=True)
    session.move("rest")
    with pytest.raises(RefusalError):
        session.move("rest", at=0)
    assert (session.view().seat, session.refresh().log) == (1, session.match.log)
    session.undo(force=False)
    assert (session.view().seat, session.view().moves_made) == (None, 0)


def test_a_line_is_stale_after_any_change_but_a_rivals_secret_move(tmp_path):
    store = FileStore(str(tmp_path / "s.json"))
    store.create(Match.new("suzie-q", "ann,bob,cy", seed="1"), force=False)
    ann, bob = Session(store, "ann"), Session(store, "bob")
    seen = store.read()
    bob.move("650")
    ann.move("882", at=seen)
    seen = store.read()
    ann.undo(force=False)
    ann.move("883")
    with pytest.raises(RefusalError, match="has changed"):
        Session(store, "cy").move("431", at=seen)
