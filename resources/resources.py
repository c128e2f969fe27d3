"""`Resources`: the state that no entity owns, and the calls that change the world."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

import esper

from components import OPPOSITE, Command, Ghost, Mover, Player, Position, Stage, Tile
from resources.catalog import Catalog, Prefab
from resources.layout import Layout
from resources.maze import FLOOR, WALL, Maze
from resources.navigation.graph import Graph
from resources.pace import Pace
from resources.roster import GhostRow, PlayerRow, Roster
from resources.rules import Options, Rules
from resources.spawning import spawn_ghost, spawn_player
from resources.state import Events, Life

T = TypeVar("T")


class Resources:
    """Each system's `process` is given this. It has slots, so that a mistyped name is an error."""

    __slots__ = (
        "catalog", "commands", "contacts", "deaths", "dots_total", "events", "extra_life_given", "freeze",
        "fruit_shown", "layout", "life", "lives", "maze", "options", "pace", "rng", "roster", "round",
        "rules", "score", "stage", "states", "tick",
    )  # fmt: skip

    # Set by whoever builds a round.
    rules: Rules
    maze: Maze
    layout: Layout
    pace: Pace
    roster: Roster
    dots_total: int
    deaths: int
    """In this round."""
    fruit_shown: int
    life: Life
    contacts: set[tuple[int, int]]
    """Pairs of movers that are in contact in this tick, the lower entity first."""

    def __init__(self, catalog: Catalog, options: Options, rng: Random, lives: int) -> None:
        self.catalog, self.options, self.rng, self.lives = catalog, options, rng, lives
        self.tick = 0
        self.score = 0
        self.round = 1
        self.stage = Stage.READY
        self.freeze = 0
        """Steps for which no system will run."""
        self.extra_life_given = False
        self.commands: Sequence[Command] = ()
        self.events = Events()
        self.states: dict[type, Any] = {}

    def __getitem__(self, kind: type[T]) -> T:
        """The state that a mod registered with `mod.resource`."""
        if kind not in self.states:
            raise KeyError(f"{kind.__name__} was not registered with mod.resource")
        state: T = self.states[kind]
        return state

    @property
    def dots_left(self) -> int:
        """Power pellets included."""
        return len(self.roster.needed)

    @property
    def players(self) -> list[PlayerRow]:
        """`(entity, Player, Position, Mover)` for each."""
        return self.roster.players

    @property
    def ghosts(self) -> list[GhostRow]:
        """`(entity, Ghost, Position, Mover)` for each."""
        return self.roster.ghosts

    def query(self, *kinds: type) -> list[tuple[Any, ...]]:
        """`(entity, *components)` for all that have them. Unlike esper's, the order is always the same."""
        rows: Any = esper.get_components(*kinds)
        return [(entity, *found) for entity, found in sorted(rows) if not self.roster.is_removed(entity)]

    def items_at(self, tile: Tile) -> tuple[int, ...]:
        return self.roster.items.get(self.maze.cell(tile), ()) if tile in self.maze else ()

    def spawn(self, prefab: str | Prefab, tile: Tile, *components: Any) -> int:
        """Make an entity. `components` are added to the prefab's, or replace those of their type."""
        self.maze.cell(tile)
        if isinstance(prefab, str):
            prefab = self.catalog.prefabs[prefab]
        if components:
            prefab = prefab.with_(components)
        if ghost := prefab.get(Ghost):
            entity = spawn_ghost(self, prefab, ghost, tile)
        elif prefab.get(Player):
            entity = spawn_player(self, prefab, tile)
        else:
            [entity] = self.roster.create(prefab, [tile])
        if prefab.get(Mover):
            self.snap(entity)
        return entity

    def remove(self, entity: int) -> None:
        """Take an entity out of the game. Its components can be read until the tick ends."""
        self.roster.remove(entity)

    def teleport(self, entity: int, to: Tile | int) -> None:
        """Put an entity on a tile, or on another entity, which a mover then does not touch on arrival."""
        tile = esper.component_for_entity(to, Position).tile if isinstance(to, int) else to
        self.maze.cell(tile)
        if mover := esper.try_component(entity, Mover):
            position = esper.component_for_entity(entity, Position)
            (position.x, position.y), position.offset = tile, 0
            mover.cell, mover.landed_on = -1, to if isinstance(to, int) else 0
            self.snap(entity)
        elif not self.roster.is_removed(entity):
            self.roster.move_item(entity, tile)

    def set_wall(self, tile: Tile, wall: bool = True) -> None:
        """Close or open a tile until the round ends. Routes and drawing follow."""
        self.maze.set_terrain(tile, WALL if wall else FLOOR)
        for entity, _, _ in self.roster.movers if wall else ():
            self.snap(entity)

    def snap(self, entity: int) -> None:
        """If a mover is where it may not be, or on its way there, put it on the nearest open tile."""
        position = esper.component_for_entity(entity, Position)
        mover = esper.component_for_entity(entity, Mover)
        maze, graph = self.maze, self.maze.graph(mover)
        if not maze.is_open(position.tile, mover):
            (position.x, position.y), position.offset = self._nearest_open(position.tile, graph), 0
        elif position.offset:
            toward = position.heading if position.offset > 0 else OPPOSITE[position.heading]
            if not maze.is_open(maze.beside(position.tile, toward), mover):
                position.offset = 0

    def _nearest_open(self, tile: Tile, graph: Graph) -> Tile:
        """Never inside a house, from which there would be no way out."""
        width, height = graph.width, graph.height
        start = min(max(tile[1], 0), height - 1) * width + min(max(tile[0], 0), width - 1)
        no_walls = Graph(width, height, b"\1" * (width * height), wrap=False)
        for cell in no_walls.wave(start).within():
            if graph.enterable[cell] and cell not in self.layout.way_out:
                return graph.tile(cell)
        raise ValueError("the maze has no open tile left")
