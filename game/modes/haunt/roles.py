"""Who is the fish. A catch swaps the two on the spot, so that nobody has to look for themselves."""

from typing import Final

import esper

from components import (
    EATEN,
    TICKS_PER_SECOND,
    Caught,
    Collected,
    Ghost,
    GhostEaten,
    Look,
    Mover,
    Player,
    Position,
    Seat,
    Tile,
)
from game.modes.haunt.settings import Haunt
from game.modes.haunt.standings import scores
from game.modes.haunt.state import Dash, HauntState, Swapped
from resources import Resources
from resources.spawning import PERSONALITIES

COLOURS: Final = ("yellow", "mint", "pink", "cyan")
"""Each seat's, in both roles."""
HEAD_START: Final = 2 * TICKS_PER_SECOND
"""For this long a new fish is safe, and the ghosts are slow."""
_SWAP_PAUSE: Final = 45


class SwapSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        state, catchers = res[HauntState], []
        for event in res.events:
            if isinstance(event, Collected | GhostEaten):
                state.fed_at = res.tick
            elif type(event) is Caught and _is_exposed(res, event.player):
                catchers.append(event.ghost)
        if (catchers or ticks_to_starve(res) <= 0) and res.players:
            seats = [seat.index for ghost in catchers if (seat := esper.try_component(ghost, Seat))]
            _swap(res, _furthest_behind(res, seats))


def ticks_to_starve(res: Resources) -> int:
    return res[HauntState].fed_at + res[Haunt].starve_seconds * TICKS_PER_SECOND - res.tick


def spawn_fish(res: Resources, seat: int, tile: Tile) -> int:
    state = res[HauntState]
    state.fish, state.swapped_at, state.fed_at = seat, res.tick, res.tick
    return res.spawn("player", tile, Seat(seat), Look("player", COLOURS[seat]), Dash())


def spawn_ghost(res: Resources, seat: int, tile: Tile) -> int:
    shape = PERSONALITIES[seat]
    ghost = Ghost(personality=shape, name=f"P{seat + 1}")
    return res.spawn("ghost", tile, Seat(seat), ghost, Look(shape, COLOURS[seat]), Dash())


def _is_exposed(res: Resources, fish: int) -> bool:
    return esper.component_for_entity(fish, Player).safe_until <= res.tick


def _furthest_behind(res: Resources, catchers: list[int]) -> int:
    """Of the seats that made the catch; or of all the ghosts' seats, if none did. Chance settles a tie."""
    fish, points = res[HauntState].fish, scores(res)
    seats = catchers or [seat.index for _, seat, _ in res.query(Seat, Ghost)] or [fish]
    lowest = min(points[seat] for seat in seats)
    return res.rng.choice([seat for seat in seats if points[seat] == lowest])


def _swap(res: Resources, seat: int) -> None:
    """The seat's ghost becomes the fish, and the old fish goes home as a ghost's eyes."""
    state = res[HauntState]
    old_fish, _, fell, _ = res.players[0]
    old_seat, catcher = state.fish, next(iter(res.steered_by(seat)), old_fish)
    place = esper.component_for_entity(catcher, Position)
    res.remove(old_fish)
    res.remove(catcher)
    fish = spawn_fish(res, seat, place.tile)
    position = esper.component_for_entity(fish, Position)
    if seat == old_seat or res.maze.cell(place.tile) not in res.layout.field:
        res.teleport(fish, res.starts[0])
    else:
        position.heading, position.offset = place.heading, place.offset
        esper.component_for_entity(fish, Mover).moving = esper.component_for_entity(catcher, Mover).moving
        res.snap(fish)
    esper.component_for_entity(fish, Player).safe_until = res.tick + HEAD_START
    if seat != old_seat:
        _send_home(res, spawn_ghost(res, old_seat, fell.tile))
    state.swaps += 1
    res.freeze = _SWAP_PAUSE
    res.events.emit(Swapped(seat, fish, position.tile))


def _send_home(res: Resources, entity: int) -> None:
    esper.component_for_entity(entity, Ghost).mode = EATEN
    esper.component_for_entity(entity, Seat).steering = False
    mover = esper.component_for_entity(entity, Mover)
    mover.speed, mover.doors = res.pace.eyes, True
