from ..app.verbs import games as verb
from ..reports.printer import Printer


def games(out: Printer) -> None:
    """List the games.

    Examples:
      turnpipe games
      turnpipe games --json
    """
    listing, broken = verb.games()
    for error in broken:
        out.complain(error)
    lines = []
    for game in listing:
        fewest, most = min(game.players), max(game.players)
        players = f"{fewest}-{most}" if fewest < most else str(most)
        lines += [f"{game.name:<15} {game.title}, for {players}", f"  {game.summary}"]
    out.answer(listing, "\n".join(lines))
