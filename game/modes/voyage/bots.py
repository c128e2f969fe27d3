"""`casual` and `expert` on a voyage. They play for the goal, not for the challenge."""

from typing import Final

from components import Command, Direction, Tile
from components.goals import Goal, Voyage
from game.bots.casual import Casual
from game.bots.expert import Expert
from game.bots.sight import DOT, KEY, PELLET, Sighted, cell_of, is_at_large
from game.picture import Figure, Picture
from game.simulation import Simulation
from resources import Maze
from systems.goals.fry import WAITING_COLOUR

_SCHOOL: Final = 4
"""Fry that it gathers before it makes for the nest."""
_HAVENS: Final = 3
_BOSSES: Final = frozenset({"hermit", "moray", "octopus", "tubeworm", "leviathan"})
_DEADLY: Final = frozenset({"spike", "circle", "vent-hot", "bubble"})
_BERTH: Final = 3
"""Moves that it keeps from a boss that walks."""


class Voyager(Sighted):
    """Shows the bot that it is mixed into what the goal calls for, as if that were dots."""

    _goal = Goal.CLEAR
    _score = 0

    def command(self, simulation: Simulation) -> Command:
        res = simulation.res
        self._goal = res[Voyage].goal
        if res.score != self._score or self._goal in (Goal.SURVIVE, Goal.BOSS):
            self._score, self.hunger = res.score, 0
        return super().command(simulation)

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        if self._goal is Goal.BOSS:
            return self._fight(maze, me, cell)
        if self._goal is Goal.CLEAR:
            return super().choose(maze, me, cell)
        food = self.food
        self.food = self._wanted(maze, self.pictures[-1])
        way = super().choose(maze, me, cell)
        self.food = food
        if way and self._goal is Goal.SURVIVE and _is_dead_end(maze, maze.beside(me.tile, way), way):
            ways = (
                each
                for each in maze.exits(me.tile)
                if not _is_dead_end(maze, maze.beside(me.tile, each), each)
            )
            return next(ways, way)
        return way

    def _wanted(self, maze: Maze, picture: Picture) -> bytearray:
        hidden = DOT if self._goal is Goal.CATCH and not picture.flee_left else DOT | PELLET
        food = self.food.translate(bytes(kinds & ~hidden for kinds in range(256)))
        if self._goal is Goal.CATCH:
            cells = {cell_of(each, maze) for each in picture.figures if each.edible}
        elif self._goal is Goal.SURVIVE:
            cells = _open_water(picture, maze)
        elif self._goal is Goal.ESCAPE:
            cells = set() if any(kinds & KEY for kinds in food) else _items(picture, maze, "exit")
        else:
            fry = [each for each in picture.figures if each.look.shape == "fry"]
            waiting = [each for each in fry if each.look.colour == WAITING_COLOUR]
            cells = {cell_of(each, maze) for each in waiting}
            if not waiting or len(fry) - len(waiting) >= _SCHOOL:
                cells = _items(picture, maze, "nest")
        for cell in cells:
            food[cell] |= DOT
        return food

    def _fight(self, maze: Maze, me: Figure, cell: int) -> Command:
        """Get off the marks, keep clear of the boss, and go for whatever can be bitten."""
        graph, seen, find = maze.graph(), self.pictures[0], self.trail.find
        boss = next((each for each in seen.figures if each.look.shape in _BOSSES), None)
        if boss is None:
            return None
        at, is_dazed = cell_of(boss, maze), boss.look.colour in ("blue", "white")
        is_hurt = boss.look.colour == "grey"
        deadly = _items(self.pictures[-1], maze, *_DEADLY)
        if not (is_dazed or is_hurt):
            deadly |= {at, *_figures(self.pictures[-1], maze, "circle")}
            if boss.moving and maze.is_open(boss.tile):
                deadly.update(graph.wave(at).within(_BERTH))
        for ghost in filter(is_at_large, seen.figures):
            deadly.update(graph.wave(cell_of(ghost, maze)).within(_BERTH))
        unsafe = frozenset(deadly | _items(seen, maze, "cross"))
        prey = {*_items(seen, maze, "star", "lamp"), *_figures(self.pictures[-1], maze, "star")} or {at}

        def distance(cell: int) -> int:
            return min(graph.span(graph.tile(cell), graph.tile(each)) for each in prey)

        def safety(way: Direction) -> tuple[bool, bool, int]:
            step = graph.step(cell, way)
            moves = maze.distance(graph.tile(step), graph.tile(at)) or 0
            return (
                step not in deadly,
                step not in unsafe,
                moves if boss.moving or is_hurt else -distance(step),
            )

        if cell in unsafe:
            route = find(graph, cell, lambda each: each not in unsafe, frozenset(deadly))
        else:
            route = [] if is_hurt else find(graph, cell, prey.__contains__, unsafe)
        return graph.way(cell, route[0]) if route else max(maze.exits(me.tile), key=safety, default=None)


class CasualVoyager(Voyager, Casual):
    pass


class ExpertVoyager(Voyager, Expert):
    pass


def _is_dead_end(maze: Maze, tile: Tile, way: Direction) -> bool:
    """Whether the corridor entered that way ends with no side turning."""
    for _ in range(maze.width + maze.height):
        onward = [each for each in maze.exits(tile) if each is not way.opposite]
        if len(onward) != 1:
            return not onward
        way = onward[0]
        tile = maze.beside(tile, way)
    return False


def _open_water(picture: Picture, maze: Maze) -> set[int]:
    """The few junctions that are farthest from the ghosts."""
    graph = maze.graph()
    ghosts = [each.tile for each in picture.figures if is_at_large(each)]
    junctions = [
        cell for cell, exits in enumerate(graph.exits) if exits.bit_count() > 2 and graph.enterable[cell]
    ]
    junctions.sort(key=lambda cell: min((graph.span(graph.tile(cell), ghost) for ghost in ghosts), default=0))
    return set(junctions[-_HAVENS:])


def _items(picture: Picture, maze: Maze, *shapes: str) -> set[int]:
    rows = enumerate(picture.board.items)
    return {y * maze.width + item.x for y, row in rows for item in row if item.look.shape in shapes}


def _figures(picture: Picture, maze: Maze, shape: str) -> list[int]:
    return [cell_of(each, maze) for each in picture.figures if each.look.shape == shape]
