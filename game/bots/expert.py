"""The best bot: it goes for the nearest thing to eat from which it could still get away."""

from collections.abc import Iterator
from typing import Final

from components import TICKS_PER_SECOND, TILE, Command, Direction
from game.bots.forecast import Forecast
from game.bots.patch import REACH, Cells, Patch
from game.bots.sight import (
    CHERRY,
    FRUIT,
    GOALS,
    NEEDED,
    PELLET,
    POWER_UP,
    Sighted,
    Speeds,
    cell_of,
    is_asleep,
    is_at_large,
)
from game.bots.walks import CORNER, REVERSE, STRAIGHT, Walks
from game.picture import Figure
from resources import Graph, Maze
from resources.navigation.graph import WAYS

_LOOKAHEAD: Final = 14
"""Tiles for which it wants to be sure of surviving."""
_PATIENCE: Final = 2 * TICKS_PER_SECOND
"""Each time this passes without a dot it settles for a tile fewer, so that it never hangs back for ever."""
_MARGINS: Final = (3, -1)
"""Ticks by which it wants to beat a ghost to a cell: usually, and when cornered."""
_CORNERED: Final = 9
"""Tiles of sure survival below which it is cornered."""
_EATING_SLOWDOWN: Final = 1.12
_OPEN_SLOWDOWN: Final = 1.03
"""How much longer a tile takes than the player's speed alone suggests, among dots and away from them."""
_DETOUR: Final = 8
"""Moves that it will make for a fruit or a power-up."""
_DETOUR_FOR: Final = 3 * TICKS_PER_SECOND
"""After this long without a dot it makes no more detours."""
_CHASE_SHARE: Final = 0.6
"""It chases an edible ghost that is within this share of the distance that it could go in the time left."""
_CHASE_FOR: Final = 8 * TICKS_PER_SECOND
"""It gives up a chase when it has eaten nothing for this long."""
_BAIT_RANGE: Final = 10
"""It takes a pellet by choice when two dangerous ghosts are within this many moves."""
_PORTAL_CLEARANCE: Final = 5
"""A portal is a way of escape if no ghost is within this many tiles of where it comes out."""
_TEAM_SPACING: Final = 5
"""It leaves the dots within this many moves of a player in an earlier seat to that player."""


class Expert(Sighted):
    """Looks ahead at everywhere that the ghosts could go, and eats what leaves it a way out."""

    _patch: Patch | None = None
    _forecast: Forecast
    _speeds: Speeds | None = None

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph, ghosts = maze.graph(), self._ghosts_near(maze.graph(), me)
        if self._speeds is None or len(self.pictures) == 1:  # a new life
            self._speeds = Speeds()
        self._speeds.measure([me, *ghosts], self.pictures[0])
        speed, lookahead = self._speeds.player, _LOOKAHEAD - self.hunger // _PATIENCE
        if lookahead < 2:
            route = self.trail.find(graph, cell, self.is_goal)
            return graph.way(cell, route[0]) if route else None

        if not (self._patch and self._patch.suits(graph, cell)):
            self._patch, self._forecast = Patch(graph, cell, self.trail.portals), Forecast(maze, cell)
        patch = self._patch
        self._forecast.watch(ghosts, self._speeds, self.pictures[-1].flee_left)
        walks = self._walks(graph, patch, me, cell, lookahead, speed, self._refuges(graph, patch, ghosts))
        targets = self._targets(maze, patch, cell, ghosts, speed)
        options = (walks.toward(goals, beyond) for goals, beyond in targets if goals)
        ways = next(filter(None, options), None) or walks.away()
        if me.moving and me.heading in ways:
            return me.heading
        return self.rng.choice(ways) if ways else None

    def _ghosts_near(self, graph: Graph, me: Figure) -> list[Figure]:
        """Those that could meet it within its lookahead, nearest first."""
        tile = me.tile
        spans = [
            (span, ghost)
            for ghost in self.pictures[-1].figures
            if (span := graph.span(tile, (ghost.x // TILE, ghost.y // TILE))) <= 2 * _LOOKAHEAD
            and is_at_large(ghost)
            and ghost is not me
        ]
        return [ghost for _, ghost in sorted(spans)]

    def _refuges(self, graph: Graph, patch: Patch, ghosts: list[Figure]) -> Cells:
        """The cells that it is safe to have reached: pellets, the last dot, and portals with a clear exit."""
        last_dot = NEEDED if self.pictures[-1].dots_left == 1 else 0
        refuges = patch.where(self.food, PELLET | CHERRY | last_dot)
        for portal, exit_ in self.trail.portals.items():
            spans = (graph.span(graph.tile(exit_), ghost.tile) for ghost in ghosts if not ghost.edible)
            if all(span > _PORTAL_CLEARANCE for span in spans):
                refuges |= patch.only(portal)
        return refuges

    def _walks(
        self, graph: Graph, patch: Patch, me: Figure, cell: int, lookahead: int, speed: int, refuges: Cells
    ) -> Walks:
        beat = TILE / speed / STRAIGHT * (_OPEN_SLOWDOWN if self.hunger else _EATING_SLOWDOWN)
        steps = {way: (_beats(me, way), patch.only(graph.step(cell, way))) for way in WAYS[graph.exits[cell]]}
        for margin in _MARGINS:
            free = self._forecast.free_cells(beat, lookahead * STRAIGHT, margin)
            openings = {way: step for way, step in steps.items() if free[step[0]] & patch.only(cell)}
            walks = Walks(patch, openings, free, refuges)
            if walks.beats >= min(lookahead, _CORNERED) * STRAIGHT:
                break
        return walks

    def _targets(
        self, maze: Maze, patch: Patch, cell: int, ghosts: list[Figure], speed: int
    ) -> Iterator[tuple[Cells, int]]:
        """What it would like to reach, best first, each with how many moves past its lookahead it may lie."""
        picture, cells_of, here = self.pictures[-1], self._forecast.cells_of, patch.only(cell)
        if picture.flee_left and self.hunger < _CHASE_FOR:
            moves = min(REACH, int(picture.flee_left * speed / TILE * _CHASE_SHARE))
            yield cells_of(ghost for ghost in ghosts if ghost.edible) & patch.around(here, moves), moves
        pellets = patch.where(self.food, PELLET | CHERRY)
        if self.hunger < _DETOUR_FOR and (extras := patch.where(self.food, FRUIT | POWER_UP)) | pellets:
            hunters = cells_of(ghost for ghost in ghosts if not ghost.edible)
            if hunters.bit_count() > 1 and (hunters & patch.around(here, _BAIT_RANGE)).bit_count() > 1:
                extras |= pellets
            yield extras and extras & patch.around(here, _DETOUR), 0
        goals, anywhere = patch.where(self.food, GOALS), len(self.food)
        beyond = anywhere if patch.is_whole else REACH - _LOOKAHEAD
        if self.player:
            earlier = (each for each in picture.figures[: self.player] if each.kind == "player")
            yield goals & ~pellets & ~patch.around(cells_of(earlier), _TEAM_SPACING), beyond
        yield goals & ~pellets, beyond
        yield goals & pellets, beyond
        sleepers = frozenset(cell_of(each, maze) for each in picture.figures if is_asleep(each))
        route = self.trail.find(maze.graph(), cell, self.is_goal, sleepers)
        if route := route or self.route_to_sleeper(maze, cell, sleepers):
            yield patch.only(route[:REACH][-1]), anywhere


def _beats(me: Figure, way: Direction) -> int:
    """How long it takes to leave a tile that way, from its edge or from rest at its centre."""
    if not me.moving:
        return CORNER
    return STRAIGHT if way is me.heading else REVERSE if way is me.heading.opposite else CORNER
