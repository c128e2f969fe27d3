"""Playing by what is on the screen, and nothing else: the picture and the walls."""

from collections import deque
from collections.abc import Sequence
from typing import Final

from components import CHASE, EATEN, HALF, HOUSED, SCATTER, TILE, Command, Stage
from game.bots.bot import Bot
from game.bots.portals import Portals
from game.bots.trail import Trail
from game.picture import Board, Figure, Item, Picture
from game.simulation import Simulation
from resources import Graph, Maze
from resources.rules import MAX_PLAYERS

DOT, PELLET, CHERRY, FRUIT, KEY, POWER_UP, PORTAL = 1, 2, 4, 8, 16, 32, 64
NEEDED: Final = DOT | PELLET
GOALS: Final = NEEDED | KEY
_BY_TAG: Final = {"dot": DOT, "pellet": PELLET, "cherry": CHERRY, "fruit": FRUIT, "gate-key": KEY}
_BY_SHAPE: Final = {"key": KEY, "snowflake": POWER_UP, "shield": POWER_UP, "portal": PORTAL}
_NOT_PORTALS: Final = bytes(range(PORTAL))
_HEARING: Final = 2
"""Moves within which a sleeper usually hears a player."""


class Sighted(Bot):
    """Watches every tick, and chooses a way out of each tile as it enters it.

    That is early enough to cut the corner. It holds the key until the next tile, so that the game never
    takes a remembered turn that was meant for the one before.
    """

    memory = 1
    """How many pictures it keeps, besides the latest."""

    def __init__(self, seed: int, player: int = 0) -> None:
        super().__init__(seed, player)
        self.pictures: deque[Picture] = deque(maxlen=self.memory + 1)
        """Of this life, one for each tick, the latest last."""
        self.food = bytearray()
        """For each cell, the sum of the kinds that lie there: `DOT`, `PELLET`, `FRUIT`, `KEY` and so on."""
        self.hunger = 0
        """Ticks since a dot or a ghost was last eaten."""
        self.trail = Trail()
        self._rows: tuple[tuple[Item, ...] | None, ...] = ()
        self._portals = Portals()
        self._graph: Graph | None = None
        self._cell = -1
        self._way: Command = None

    def choose(self, maze: Maze, me: Figure, cell: int) -> Command:
        """The way out of the cell."""
        raise NotImplementedError

    def command(self, simulation: Simulation) -> Command:
        picture, pictures = simulation.observe(), self.pictures
        if picture.stage is not Stage.PLAYING:
            pictures.clear()
        if picture.stage is not Stage.PLAYING or picture.stage_left:
            self._graph = None
            return None
        self.hunger = self.hunger + 1 if pictures and not _has_eaten(pictures[-1], picture) else 0
        pictures.append(picture)
        if (me := picture.steered_by(self.player)) is None or me.caught:
            return None
        maze = simulation.maze
        graph, cell = maze.graph(), cell_of(me, maze)
        if cell != self._cell or graph is not self._graph or not me.moving:
            self._note_items(picture.board)
            if graph is self._graph and cell != self._cell and self._way is not None:
                self._portals.learn(graph, self._cell, graph.step(self._cell, self._way), cell)
            self._graph, self._cell, self._way = graph, cell, self.choose(maze, me, cell)
        return self._way

    def has_dot(self, cell: int) -> bool:
        return bool(self.food[cell] & NEEDED)

    def is_goal(self, cell: int) -> bool:
        """Whether a dot or a key lies there."""
        return bool(self.food[cell] & GOALS)

    def oldest_figures(self) -> Sequence[Figure]:
        """Those of the oldest picture that it keeps, moved along with a maze that has scrolled since."""
        then, now = self.pictures[0], self.pictures[-1]
        dx, dy = (TILE * (old - new) for old, new in zip(then.board.origin, now.board.origin, strict=True))
        if not (dx or dy):
            return then.figures
        return [each._replace(x=each.x + dx, y=each.y + dy) for each in then.figures]

    def route_to_partner(self, maze: Maze, cell: int, avoid: frozenset[int]) -> list[int]:
        """To a player who has been caught and can still be rescued, if there is one."""
        fallen = {cell_of(each, maze) for each in self.pictures[-1].figures[:MAX_PLAYERS] if each.caught}
        return self.trail.find(maze.graph(), cell, fallen.__contains__, avoid) if fallen else []

    def route_to_sleeper(self, maze: Maze, cell: int, avoid: frozenset[int]) -> list[int]:
        """To within earshot of the nearest one. Empty once there, since it wakes when the player leaves."""
        sleepers = {cell_of(each, maze) for each in self.pictures[-1].figures if is_asleep(each)}
        if not sleepers:
            return []
        return self.trail.find(maze.graph(), cell, sleepers.__contains__, avoid - sleepers)[:-_HEARING]

    def _note_items(self, board: Board) -> None:
        width, height = board.size
        if (len(self.food), len(self._rows)) != (width * height, height):
            self.food, self._rows = bytearray(width * height), (None,) * height
        for y, row in enumerate(board.items):
            if row is not self._rows[y]:
                kinds = bytearray(width)
                for x, look, tag in row:
                    kinds[x] |= _BY_TAG.get(tag) or _BY_SHAPE.get(look.shape, 0)
                self.food[y * width : (y + 1) * width] = kinds
        self._rows = board.items
        if self._portals.exits or self.food.translate(None, _NOT_PORTALS):
            self._portals.see(_portal_colours(board))
            self.trail.portals = self._portals.exits


def _has_eaten(before: Picture, now: Picture) -> bool:
    return now.dots_left != before.dots_left or now.chain > before.chain


def _portal_colours(board: Board) -> dict[int, str]:
    width = board.size[0]
    return {
        y * width + x: look.colour
        for y, row in enumerate(board.items)
        for x, look, _ in row
        if look.shape == "portal"
    }


class Speeds:
    """How fast everyone goes, in sub-tile units a tick, judged from one picture to the next."""

    def __init__(self) -> None:
        self.player = 80
        self._ghosts: dict[int, int] = {}
        """The fastest that each has been seen to hunt."""

    @property
    def fastest(self) -> int:
        return max(self._ghosts.values(), default=self.player)

    def of(self, ghost: Figure) -> int:
        return self._ghosts.get(ghost.id) or self.fastest

    def measure(self, figures: list[Figure], before: Picture) -> None:
        earlier = {figure.id: figure for figure in before.figures}
        for figure in figures:
            was = earlier.get(figure.id, figure)
            speed = abs(figure.x - was.x) + abs(figure.y - was.y)
            if figure.heading is not was.heading or not 0 < speed <= HALF:
                continue
            if figure.kind == "player":
                self.player = speed
            elif was.mode in (CHASE, SCATTER):
                self._ghosts[figure.id] = max(speed, self._ghosts.get(figure.id, 0))


def cell_of(figure: Figure, maze: Maze) -> int:
    x, y = figure.tile
    return y % maze.height * maze.width + x % maze.width


def is_at_large(figure: Figure) -> bool:
    """Whether it is a ghost to reckon with. Eyes that have come to rest are about to be one again."""
    return (
        figure.kind == "ghost" and figure.mode is not HOUSED and not (figure.mode is EATEN and figure.moving)
    )


def is_asleep(figure: Figure) -> bool:
    return figure.look.shape == "sleeper" and not figure.moving
