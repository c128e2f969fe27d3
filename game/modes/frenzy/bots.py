"""How `casual` and `expert` play this mode. Like the others, they see only the picture and the walls."""

from collections.abc import Sequence
from typing import Final

from components import EATEN, HOUSED, TICKS_PER_SECOND, TILE, Command, Direction, Mover
from game.bots.sight import DOT, FRUIT, PELLET, Sighted, cell_of
from game.modes.frenzy.flash import FLASH
from game.picture import Figure, Picture
from game.simulation import Simulation
from resources import Graph, Maze
from resources.navigation.graph import WAYS

Danger = dict[int, range]
"""For each cell, the player's moves, counted from now, at which a ghost may be there."""

_GHOST: Final = Mover(doors=True)
_FLASH_REST: Final = 80
"""Ticks after a flash for which the ghosts are harmless."""
_SIGHT: Final = 70
_NEAR_TRAIN: Final = 6
_LAST_CALL: Final = 14
"""Seconds left at which it takes a pellet for any train."""


class FrenzyExpert(Sighted):
    """Runs the trails, keeps to tiles that it can reach before any ghost, and lets its train grow."""

    greed = 30
    """It leaves pellets until its train is this long."""
    foresight = 6
    """Moves for which it looks at where a hunter could go."""
    room = 10
    """Moves for which it wants to be sure that it can keep going."""
    lag = 0
    """Ticks by which it sees the hunters late."""
    _flashed_at = -_FLASH_REST

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph, picture = maze.graph(), self.pictures[-1]
        train = [each for each in _threats(picture) if each.name == "train"]
        danger = self._danger(maze, me, train)
        prey = {cell_of(each, maze) for each in picture.figures if each.edible and each.name == "train"}
        hungry = len(train) >= self.greed or (bool(train) and _seconds_left(picture) < _LAST_CALL)
        wanted = 0 if prey else DOT | FRUIT
        if hungry and not picture.flee_left and PELLET in self.food:
            wanted = PELLET
        shunned = PELLET & ~wanted if self.greed > len(train) else 0

        def merit(way: Direction) -> tuple[int, int, bool]:
            room, moves = self._search(graph, cell, way, danger, prey, wanted, shunned)
            return room, -moves, way is me.heading

        return max(WAYS[graph.exits[cell]], key=merit, default=None)

    def buttons(self, simulation: Simulation) -> Sequence[str]:
        if not self.pictures or simulation.steps - self._flashed_at < _FLASH_REST:
            return ()
        picture = self._seen()
        me = picture.steered_by(self.player)
        if me and not me.safe and any(_is_upon(me, ghost) for ghost in _threats(picture)):
            self._flashed_at = simulation.steps
            return (FLASH,)
        return ()

    def _seen(self) -> Picture:
        return self.pictures[max(0, len(self.pictures) - 1 - self.lag)]

    def _danger(self, maze: Maze, me: Figure, train: list[Figure]) -> Danger:
        graph = maze.graph(_GHOST)
        danger = dict.fromkeys([cell_of(ghost, maze) for ghost in train], range(len(train) + 2))
        if me.moving and any(graph.span(ghost.tile, me.tile) < _NEAR_TRAIN for ghost in train):
            danger[graph.step(cell_of(me, maze), me.heading.opposite)] = range(len(train) + 4)
        for ghost in _threats(self._seen()):
            if ghost.name != "train":
                start = cell_of(ghost, maze)
                seen, ring = {start, graph.step(start, ghost.heading.opposite)}, [start]
                for moves in range(self.foresight):
                    for cell in ring:
                        known = danger.get(cell, range(moves, 0))
                        danger[cell] = range(min(known.start, moves), max(known.stop, 2 * moves + 4))
                    ring = [cell + hop for cell in ring for hop in graph.hops[cell] if cell + hop not in seen]
                    seen.update(ring)
        return danger

    def _search(
        self,
        graph: Graph,
        start: int,
        way: Direction,
        danger: Danger,
        prey: set[int],
        wanted: int,
        shunned: int,
    ) -> tuple[int, int]:
        """Setting out that way: for how many moves it is safe, up to `room`, and how many lead to food."""
        food, hops, ring = self.food, graph.hops, [graph.step(start, way)]
        seen, found = {start, *ring}, _SIGHT
        for moves in range(1, _SIGHT):
            ring = [cell for cell in ring if moves not in danger.get(cell, ()) and not food[cell] & shunned]
            if not ring:
                return min(moves, self.room), found
            if found == _SIGHT and any(food[cell] & wanted or cell in prey for cell in ring):
                found = moves
            if found < _SIGHT and moves >= self.room:
                break
            ring = [*{cell + hop for cell in ring for hop in hops[cell]} - seen]
            seen.update(ring)
        return self.room, found


class FrenzyCasual(FrenzyExpert):
    """Sees hunters late and not far ahead, takes a pellet for a short train, and misses turns."""

    greed = 8
    foresight = 4
    room = 4
    lag = memory = 12
    slips = 10
    """It misses one turn in this many."""

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        way = super().choose(maze, me, cell)
        slipped = me.moving and way is not me.heading and not self.rng.randrange(self.slips)
        return me.heading if slipped else way


def _threats(picture: Picture) -> list[Figure]:
    soon_over = picture.flee_left < TICKS_PER_SECOND // 2
    return [
        each
        for each in picture.figures
        if each.kind == "ghost"
        and each.mode not in (HOUSED, EATEN)
        and each.look.shape != "sleeper"
        and (soon_over or not each.edible)
    ]


def _is_upon(me: Figure, ghost: Figure) -> bool:
    (dx, dy), right, down = me.heading.step, ghost.x - me.x, ghost.y - me.y
    ahead = right * dx + down * dy > 0 and not right * dy + down * dx
    return not ghost.edible and ghost.moving and abs(right) + abs(down) < (2 * TILE if ahead else TILE)


def _seconds_left(picture: Picture) -> int:
    minutes, _, seconds = picture.gauges[0].text.partition(":")
    return 60 * int(minutes) + int(seconds)
