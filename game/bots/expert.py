"""The best bot: it goes for the nearest thing to eat from which it could still get away."""

from collections.abc import Iterator
from typing import Final

from components import TICKS_PER_SECOND, TILE, Command, Direction
from game.bots.forecast import Forecast
from game.bots.patch import REACH, Cells, Patch
from game.bots.sight import CHERRY, FRUIT, NEEDED, PELLET, Sighted, Speeds, is_at_large
from game.bots.walks import CORNER, REVERSE, STRAIGHT, Walks
from game.picture import Figure
from resources import Graph, Maze
from resources.navigation.graph import WAYS

_LOOKAHEAD: Final = 14
"""Tiles for which it wants to be sure of surviving."""
_PATIENCE: Final = 2 * TICKS_PER_SECOND
"""Each time this passes without a dot it settles for a tile fewer, so that it never hangs back for ever."""
_MARGINS: Final = (3, -1)
"""Ticks that it likes to have in hand, and what it gambles on when cornered."""
_CORNERED: Final = 9
"""Tiles of sure survival below which it gambles."""
_EATING: Final = 1.12
_FASTING: Final = 1.03
"""How much longer a tile takes than the player's speed alone suggests, among dots and away from them."""
_DETOUR: Final = 8
"""Moves that it will make for a fleeing ghost or a fruit."""
_GREED: Final = 3 * TICKS_PER_SECOND
"""After this long without a dot it makes no more detours."""
_ELBOW_ROOM: Final = 5
"""It leaves the dots within this many moves of an earlier player to that player."""


class Expert(Sighted):
    """Looks ahead at everywhere that the ghosts could go, and eats what leaves it a way out."""

    _patch: Patch | None = None
    _forecast: Forecast
    _speeds: Speeds

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        graph, ghosts = maze.graph(), self._ghosts_near(maze.graph(), me)
        if len(self.pictures) == 1:  # a new life
            self._speeds = Speeds()
        self._speeds.measure([me, *ghosts], self.pictures[0])
        lookahead = _LOOKAHEAD - self.hunger // _PATIENCE
        if lookahead < 2 or not (ghosts or self.player):
            route = self.trail.find(graph, cell, self.has_dot)
            return graph.way(cell, route[0]) if route else None

        if not (self._patch and self._patch.suits(graph, cell)):
            self._patch, self._forecast = Patch(graph, cell), Forecast(maze, cell)
        patch = self._patch
        self._forecast.watch(ghosts, self._speeds, self.pictures[-1].flee_left)
        walks = self._walks(graph, patch, me, cell, lookahead)
        wishes = self._wishes(graph, patch, cell, ghosts)
        granted = (walks.toward(goals, beyond) for goals, beyond in wishes if goals)
        ways = next(filter(None, granted), None) or walks.away()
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
        ]
        return [ghost for _, ghost in sorted(spans)]

    def _walks(self, graph: Graph, patch: Patch, me: Figure, cell: int, lookahead: int) -> Walks:
        last_dot = NEEDED if self.pictures[-1].dots_left == 1 else 0
        havens = patch.where(self.food, PELLET | CHERRY | last_dot)
        beat = TILE / self._speeds.player / STRAIGHT * (_FASTING if self.hunger else _EATING)
        steps = {way: (_beats(me, way), patch.only(graph.step(cell, way))) for way in WAYS[graph.exits[cell]]}
        for margin in _MARGINS:
            free = self._forecast.free_cells(beat, lookahead * STRAIGHT, margin)
            openings = {way: step for way, step in steps.items() if free[step[0]] & patch.only(cell)}
            walks = Walks(patch, openings, free, havens)
            if walks.beats >= min(lookahead, _CORNERED) * STRAIGHT:
                break
        return walks

    def _wishes(
        self, graph: Graph, patch: Patch, cell: int, ghosts: list[Figure]
    ) -> Iterator[tuple[Cells, int]]:
        """What it would like to eat, best first, each with how many moves past its lookahead it may lie."""
        picture, cells_of = self.pictures[-1], self._forecast.cells_of
        treats = patch.where(self.food, FRUIT | CHERRY)
        if picture.flee_left > TICKS_PER_SECOND:
            treats |= cells_of(ghost for ghost in ghosts if ghost.edible)
        if treats and self.hunger < _GREED:
            yield treats & patch.around(patch.only(cell), _DETOUR), 0
        dots, anywhere = patch.where(self.food, NEEDED), len(self.food)
        beyond = anywhere if patch.is_whole else REACH - _LOOKAHEAD
        if self.player:
            yield dots & ~patch.around(cells_of(picture.figures[: self.player]), _ELBOW_ROOM), beyond
        yield dots, beyond
        if route := self.trail.find(graph, cell, self.has_dot):
            yield patch.only(route[:REACH][-1]), anywhere


def _beats(me: Figure, way: Direction) -> int:
    """How long it takes to leave a tile that way, from its edge or from rest at its centre."""
    if not me.moving:
        return CORNER
    return STRAIGHT if way is me.heading else REVERSE if way is me.heading.opposite else CORNER
