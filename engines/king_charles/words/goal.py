"""How the war is won, and when it may be about to end (K13)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...words import standing
from ..pack import PARLIAMENT, ROYALIST, SEATS, SIDES
from ..rules.terms import brigades_at, is_fortress, whereabouts
from ..rules.victory import scores

if TYPE_CHECKING:
    from ..game import KingCharles
    from ..view import SiegeView


def goal(game: "KingCharles", seat: int | None) -> str:
    pack = game.pack
    margin, when = pack.numbers.final_margin, f"after turn {len(pack.turns)}"
    if seat == ROYALIST:
        lead = "level or ahead" if margin == 1 else f"less than {margin} behind"
        aim = f"Take {pack.area[pack.capital].name}, or be {lead} {when}"
    elif seat == PARLIAMENT:
        aim = f"Capture the King, or be {'ahead' if margin == 1 else f'{margin} ahead'} {when}"
    else:
        aim = f"Parliament must be {margin} ahead {when}"
    return f"{aim}. {standing(game.names, scores(game), seat)}"


def warnings(game: "KingCharles", sieges: Sequence["SiegeView"]) -> list[str]:
    pack, found = game.pack, []
    area, besiegers = whereabouts(game, pack.king), {siege.area: siege.besieger for siege in sieges}
    if area and besiegers.get(area) == SIDES[PARLIAMENT]:
        found.append(f"The King is besieged in {area}. If it falls he is captured, and Parliament wins.")
    elif area and is_fortress(game, area) and not brigades_at(game, ROYALIST, area):
        found.append(f"The King has no brigade with him in the fortress of {area}: a siege would trap him there.")
    if game.state.control[pack.capital] == ROYALIST:
        found.append(f"The Royalist wins if he still holds {pack.capital} at the end of this turn.")
    elif pack.capital in besiegers:
        found.append(f"The capital is besieged. The Royalist wins if he holds {pack.capital} at the end of a turn.")
    for seat, score, least in zip(SEATS, scores(game), pack.minimum(game.state.turn), strict=True):
        if score < least:
            found.append(f"The {SIDES[seat]} score is below this turn's minimum, which loses at the end of the turn.")
    if game.state.turn == len(pack.turns):
        found.append("This is the last turn. The scores at its end decide the war.")
    return found
