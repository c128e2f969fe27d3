"""A cleared half puts a fruit in the other, and the fruit rebuilds it, one step in each tick."""

from collections.abc import Sequence
from random import Random
from typing import Final

import esper

from components import (
    DOWN,
    FRUIT_SHAPES,
    LEFT,
    RIGHT,
    UP,
    Asleep,
    Collected,
    Collectible,
    FruitAppeared,
    Ghost,
    Look,
    Mover,
    Position,
    Tile,
)
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import FrenzyState, Half, HalfCleared, HalfRebuilt, Rebuilds
from game.modes.frenzy.trails import plan_trail, side_cells, spur_end
from game.modes.frenzy.walls import make_walls
from resources import Resources

_WALLS_SETTLE: Final = 20
"""Ticks in which the view draws the walls changing. Laying the trail after that keeps frames short."""
_LAID_A_TICK: Final = 4
_PELLET_OFF: Final = 3
"""Moves between the trail and its pellet, so that taking it is a choice."""
_SMALLEST: Final = 4
"""Tiles each way that a lattice needs."""
_SLEEPER: Final = (Asleep(hearing=1), Look("sleeper", "green", size=80), Mover(coasts=False, boost=0))
"""With no boost, it costs targeting nothing."""


def find_halves(plan: Sequence[str]) -> tuple[Half, ...]:
    """On each side of the middle, the rectangle round the `?` tiles, or else the whole side."""
    width, height, halves = len(plan[0]), len(plan), []
    for columns in range(width // 2), range((width + 1) // 2, width):
        side = [(x, y) for y in range(height) for x in columns]
        if tiles := [(x, y) for x, y in side if plan[y][x] == "?"] or side:
            xs, ys = zip(*tiles, strict=True)
            size = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
            is_blank = sum(plan[y][x] == "?" for x, y in tiles) == size[0] * size[1]
            halves.append(Half((min(xs), min(ys)), size, is_blank and min(size) >= _SMALLEST))
    return tuple(halves)


class HalvesSystem(esper.Processor):
    def process(self, res: Resources) -> None:
        state = res[FrenzyState]
        for eaten in res.events.of(Collected):
            if fruit := esper.try_component(eaten.item, Rebuilds):
                state.halves[fruit.side].todo = "clear"
                state.fruit, state.rebuilt = state.fruit + 1, state.rebuilt + 1
        for side, half in enumerate(state.halves):
            if half.todo:
                if half.todo == "walls":
                    res.events.emit(HalfRebuilt())
                rebuild_step(res, side)
                return
        for side, half in enumerate(state.halves):
            while half.dots and half.dots[-1] not in res.items.needed:
                half.dots.pop()
            if half.trail and not half.dots and not _has_fruit(side):
                _show_fruit(res, side)


def rebuild_step(res: Resources, side: int) -> None:
    half = res[FrenzyState].halves[side]
    if half.wait:
        half.wait -= 1
    elif half.todo == "clear":
        for entity, _, position in res.query(Asleep, Position):
            if position.tile in half:
                res.remove(entity)
        half.todo = "plan"
    elif half.todo == "plan":
        half.rows, half.todo = _plan_walls(res, side), "walls"
    elif half.todo == "walls":
        _build_walls(res, half)
        res.dots_total = 0  # so that the HUD does not count them
        half.todo, half.wait = "trail", _WALLS_SETTLE
    elif half.todo == "trail":
        _plan_trail(res, side)
        half.todo = "lay"
    else:
        _lay(res, half)
        if not half.unlaid:
            half.todo, half.built = "", half.built + 1


def _plan_walls(res: Resources, side: int) -> tuple[str, ...]:
    """The nth walls on the right mirror the nth on the left. Empty where the level has drawn its own."""
    half = res[FrenzyState].halves[side]
    if not half.is_blank:
        return ()
    (left, top), width = half.corner, half.size[0]
    doorways = {(left + width - 1 - x if side else x - left, y - top) for x, y in _doorways(res, half)}
    rows = make_walls(half.size, doorways, Random(f"walls {res[FrenzyState].seed} {half.built}"))
    return tuple([row[::-1] if side else row for row in rows])


def _build_walls(res: Resources, half: Half) -> None:
    if half.rows:
        res.replace_tiles(half.corner, half.rows)
        return
    res.refill(half.corner, half.size)
    for entity, collectible, position in res.query(Collectible, Position):
        if position.tile in half and collectible.tag in ("dot", "pellet"):
            res.remove(entity)


def _plan_trail(res: Resources, side: int) -> None:
    """It begins across from where the other half's ends, so that the two make one route."""
    state, frenzy, graph = res[FrenzyState], res[Frenzy], res.maze.graph()
    half, other = state.halves[side], state.halves[side - 1]
    (left, top), (width, height) = half.corner, half.size
    rows = (range(graph.cell(left, y), graph.cell(left, y) + width) for y in range(top, top + height))
    cells = {cell for row in rows for cell in res.layout.field.intersection(row)}
    if not cells:
        half.trail = ()
        return
    inner = left if side else left + width - 1
    gates = [graph.cell(x, y) for x, y in _doorways(res, half) if x == inner and graph.cell(x, y) in cells]
    gates = gates or sorted(cells)
    source = other.trail[-1] if other.trail else res.starts[0] if res.starts else half.corner
    start = min(gates, key=lambda cell: graph.span(graph.tile(cell), source))
    rng = Random(f"trail {state.seed} {side} {half.built}")
    trail = plan_trail(graph, cells, start, [gate for gate in gates if gate != start] or sorted(cells), rng)
    half.trail = tuple(map(graph.tile, trail))

    things = [(place, "dot", cell) for place, cell in enumerate(trail)]
    beside = [each for each in side_cells(graph, cells, trail).items() if each[1]]
    count = min(frenzy.sleepers, len(beside), max(0, frenzy.most_ghosts - len(esper.get_component(Ghost))))
    things += [(place, ":sleeper", cell) for cell, place in rng.sample(beside, count)]
    number = len(state.halves) * half.built + side + 1
    if frenzy.pellet_every and number % frenzy.pellet_every == 0:
        spurs = (spur_end(graph, cells, trail, moves) for moves in range(_PELLET_OFF, 0, -1))
        things.append((len(trail), "pellet", next((cell for cell in spurs if cell is not None), trail[-1])))
    half.unlaid = [(prefab, graph.tile(cell)) for _, prefab, cell in sorted(things, reverse=True)]


def _lay(res: Resources, half: Half) -> None:
    for _ in range(min(_LAID_A_TICK, len(half.unlaid))):
        prefab, tile = half.unlaid.pop()
        entity = res.spawn(prefab, tile, *(_SLEEPER if prefab == ":sleeper" else ()))
        if prefab == "dot":
            half.dots.append(entity)


def _doorways(res: Resources, half: Half) -> list[Tile]:
    """The tiles of its rim that have floor or a door beside them outside it."""
    (left, top), (width, height), maze = half.corner, half.size, res.maze
    right, bottom, rows = left + width - 1, top + height - 1, maze.rows
    rim = [((x, y), way) for x in range(left, right + 1) for y, way in ((top, UP), (bottom, DOWN))]
    rim += [((x, y), way) for y in range(top, bottom + 1) for x, way in ((left, LEFT), (right, RIGHT))]
    return [tile for tile, way in rim for x, y in [maze.beside(tile, way)] if rows[y][x] != "#"]


def _has_fruit(side: int) -> bool:
    return any(fruit.side == side for _, fruit in esper.get_component(Rebuilds))


def _show_fruit(res: Resources, side: int) -> None:
    """Two thirds along the other half's trail, which leaves time to see the new half before crossing."""
    state = res[FrenzyState]
    if trail := state.halves[side - 1].trail:
        tile, shape = trail[2 * len(trail) // 3], FRUIT_SHAPES[min(state.fruit // 2, len(FRUIT_SHAPES) - 1)]
        prize = Collectible("fruit", res[Frenzy].fruit_points * (state.fruit + 1))
        fruit = res.spawn("fruit", tile, prize, Look(shape, size=130), Rebuilds(side))
        res.events.emit(FruitAppeared(fruit, tile))
        res.events.emit(HalfCleared(tile))
