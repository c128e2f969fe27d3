"""How fast everyone goes: ghosts gain on a fish that lasts, and the button is a dash for either side."""

from typing import Final

import esper

from components import TICKS_PER_SECOND, Ghost, Mover, Position, Pressed, Seat
from game.modes.haunt.roles import HEAD_START
from game.modes.haunt.settings import GHOST_SPEED_CHANGE, Haunt
from game.modes.haunt.standings import scores
from game.modes.haunt.state import Dash, Dashed, HauntState
from resources import Resources

DASH: Final = "dash"
_DASH_TICKS: Final = 24
_DASH_BOOST: Final = 175
_SLOWED: Final = 55
"""Percent of the ghosts' speed: in a tunnel, and during the fish's head start."""
_FLEEING: Final = 85


class GhostSpeedSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        haunt, pace = res[Haunt], res.pace
        age = res.tick - res[HauntState].swapped_at
        if not res[HauntState].swaps:  # the first turn was not earned by a catch, so it is kept short
            age += haunt.catch_up_seconds * TICKS_PER_SECOND
        first = haunt.ghost_speed + GHOST_SPEED_CHANGE[res.options.difficulty]
        gain = max(0, haunt.fish_speed - first) * age // (haunt.catch_up_seconds * TICKS_PER_SECOND)
        gain += max(-first // 4, haunt.handicap * _lead(res) // haunt.target)
        slowed = first * _SLOWED // 100
        pace.ghost = slowed if age < HEAD_START and res[HauntState].swaps else first + gain
        pace.tunnel, pace.flee = slowed, first * _FLEEING // 100
        for _, (seat, mover, ghost) in esper.get_components(Seat, Mover, Ghost):
            mover.corners = seat.steering  # it turns as sharply as the fish
            if seat.steering:
                ghost.goal = None  # or the X-ray would show the last route of its finder


class DashSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        for press in res.events.of(Pressed):
            if press.button == DASH and _can_dash(res, press.entity):
                dash = esper.component_for_entity(press.entity, Dash)
                dash.until = res.tick + _DASH_TICKS
                dash.ready_at = res.tick + res[Haunt].dash_seconds * TICKS_PER_SECOND
                esper.component_for_entity(press.entity, Mover).boost = _DASH_BOOST
                res.events.emit(Dashed(press.entity, esper.component_for_entity(press.entity, Position).tile))
        for _, (dash, mover) in esper.get_components(Dash, Mover):
            if dash.until == res.tick:
                mover.boost = 100


def _lead(res: Resources) -> int:
    """The fish's points above the mean of the other seats'."""
    others = scores(res)
    own = others.pop(res[HauntState].fish)
    return own - sum(others) // len(others) if others else 0


def _can_dash(res: Resources, entity: int) -> bool:
    """A press is not wasted on a ghost that is going home by itself."""
    dash, seat = esper.try_component(entity, Dash), esper.try_component(entity, Seat)
    return bool(dash and seat and seat.steering and dash.ready_at <= res.tick)
