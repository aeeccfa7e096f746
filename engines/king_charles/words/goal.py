"""How the war is won, and when it may be about to end (K13)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...words import listed, standing
from ..pack import PARLIAMENT, ROYALIST, SEATS, SIDES
from ..rules.supply import isolated
from ..rules.terms import brigades_at, is_fortress, whereabouts
from ..rules.victory import region_holder, scores

if TYPE_CHECKING:
    from ..game import KingCharles
    from ..view import SiegeView

_LAST_PHASES = ("campaign", "blockade", "desertion")
_FEW_AREAS = 3  # that a warning names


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


def warnings(game: "KingCharles", seat: int | None, sieges: Sequence["SiegeView"]) -> list[str]:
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
    besieged, is_ending = list(besiegers), _is_ending(game, seat)
    for side, score in zip(SEATS, scores(game), strict=True):
        if warning := _power_base(game, side, score, besieged, is_ending):
            found.append(warning)
    if game.state.turn == len(pack.turns):
        found.append("This is the last turn. The scores at its end decide the war.")
    return found


def _is_ending(game: "KingCharles", seat: int | None) -> bool:
    """Whether the turn can end before the seat plays another card (K3.8)."""
    cards = min(len(game.side(each).hand) for each in ([seat] if seat else SEATS))
    return game.state.phase in _LAST_PHASES and cards <= max(1, game.pack.numbers.aces)


def _power_base(game: "KingCharles", side: int, score: int, besieged: Sequence[str], is_ending: bool) -> str | None:
    """K13.5. Before the scores are counted, fortresses may surrender (K11.6) and towns be cut off (K12.8)."""
    pack, control, whose = game.pack, game.state.control, f"The {SIDES[side]} score"
    least = pack.minimum(game.state.turn)[side - 1]
    if score < least:
        return f"{whose} is below this turn's minimum, which loses at the end of the turn."
    at_risk = isolated(game, side) + [area for area in besieged if control[area] == side]
    rest = control | dict.fromkeys(at_risk, 0)
    if at_risk:
        score = scores(game, rest)[side - 1]
    if score < least:
        which = listed(at_risk) if len(at_risk) <= _FEW_AREAS else f"{len(at_risk)} areas"
        return f"{whose} will miss this turn's minimum, and lose, if isolation or siege takes {which}."
    if not is_ending:
        return None
    has_region = any(region_holder(game, region, rest) == side for region in pack.regions)
    if score - (pack.numbers.region_points if has_region else pack.numbers.economic_points) < least:
        return f"{whose} is near the minimum of {least}: lost ground could lose the war this turn."
    return None
