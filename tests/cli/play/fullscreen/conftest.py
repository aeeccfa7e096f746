import pytest

pytest.register_assert_rewrite("tests.cli.play.fullscreen.player")

from .player import Player  # noqa: E402


@pytest.fixture
def play(sh):
    """Opens `turnpipe COMMAND -f g.json` on a terminal, and ends whatever a failing test leaves running."""
    players = []

    def start(command, *size, steps=False, **variables):
        flag = "" if steps or " serve" in command else "--no-steps"
        players.append(Player(f"turnpipe {command} -f g.json {flag}", *size, **variables))
        players[-1].sees(">")
        return players[-1]

    yield start
    for player in players:
        player.process.kill()
        player.process.wait()
