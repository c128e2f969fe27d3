"""The state that no entity owns, and the queries that read the world. `Resources` adds the calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

import esper

from components import Command, Ghost, Mover, Player, Position, Seat, Stage, Tile
from resources.catalog import Catalog, Prefab
from resources.events import Events
from resources.items import Items
from resources.layout import Layout
from resources.maze import Maze
from resources.pace import Pace, pace_for
from resources.rules import Options, Rules

T = TypeVar("T")

PlayerRow = tuple[int, Player, Position, Mover]
GhostRow = tuple[int, Ghost, Position, Mover]
Placement = tuple[Prefab, Tile]


@dataclass(slots=True)
class Life:
    """The ghosts' clocks and counters. Each death and each round starts a new one."""

    wave: int = 0
    """Index into `Pace.waves`."""
    wave_age: int = 0
    """Ticks that the wave has run. It stands still while ghosts are frightened."""
    flee_until: int = 0
    """0 unless ghosts are edible."""
    flee_total: int = 0
    """The ticks that `flee_until` was last set ahead by."""
    chain: int = 0
    """Ghosts eaten since they were last frightened."""
    streak: int = 0
    """Dots eaten without a break."""
    released: int = 0
    """Ghosts that have been let out of the house."""
    release_dots: int = 0
    """Dots eaten toward letting out the next."""
    idle: int = 0
    """Ticks since a dot was eaten or a ghost let out."""
    next_release: int = 0
    """The earliest tick for the next, so that a crowd leaves in single file."""
    ghosts_made: int = 0
    personalities_assigned: int = 0


class Patch(NamedTuple):
    """New contents for a rectangle of the maze. Tiles count from its top left."""

    terrain: Sequence[str]
    items: Sequence[tuple[Prefab, Sequence[Tile]]]
    actors: Sequence[Placement]


class TileReader(Protocol):
    """The level being played, which knows its glyphs and how to fill a `?`."""

    def plan(self, corner: Tile, size: tuple[int, int]) -> list[str]: ...
    def patch(self, rows: Sequence[str], corner: Tile, maze: Maze, layout: Layout, rng: Random) -> Patch: ...


@dataclass(slots=True, eq=False, repr=False)
class GameState:
    """It has slots, so that a mistyped name is an error."""

    maze: Maze
    catalog: Catalog = field(default_factory=Catalog)
    rules: Rules = field(default_factory=Rules)
    options: Options = field(default_factory=Options)
    rng: Random = field(default_factory=lambda: Random(0))

    levels: Sequence[TileReader] = ()

    # The game.
    tick: int = 0
    stage: Stage = Stage.PLAYING
    freeze: int = 0
    """Steps for which no system will run."""
    outcome: Literal["won", "lost"] | None = None
    score: int = 0
    scores: tuple[int, ...] = ()
    """Each seat's share of the score."""
    lives: int = 3
    extra_lives: int = 0
    """How many the score has earned."""
    round: int = 1
    last_round: int = 0
    """0 in an endless game."""
    states: dict[type, Any] = field(default_factory=dict)
    """Mods' settings, and those of their resources that have been used."""

    # The round.
    mode: str = ""
    theme: str = ""
    origin: Tile | None = None
    """In a maze that scrolls without end, where its top left tile lies."""
    starts: tuple[Tile, ...] = ()
    """Where players start."""
    actors: tuple[int | None, ...] = ()
    """The entity made for each of the level's actors; None for one that has left the round for good."""
    unplaced: int = 0
    """Items still to be made. A huge maze fills up during `ready`, so that no frame is dropped."""
    dots_total: int = 0
    deaths: int = 0
    fruit_shown: int = 0
    level: int = 0
    """Index into `levels`."""
    layout: Layout = field(init=False)
    pace: Pace = field(init=False)
    items: Items = field(init=False)

    # The life.
    life: Life = field(default_factory=Life)
    contacts: set[tuple[int, int]] = field(default_factory=set)
    """Pairs of movers that are in contact in this tick, the lower entity first."""
    placed: dict[int, int] = field(default_factory=dict)
    """Movers put on a tile since collision last ran, each with the entity that it must not touch, or 0."""

    # The tick.
    opening: tuple[object, ...] = ()
    """Events for the next tick of play."""
    queued: tuple[Command, ...] = ()
    """The last thing that each seat pressed while play was frozen."""
    commands: Sequence[Command] = ()
    events: Events = field(default_factory=Events)
    world: str = field(init=False)
    """The name of its esper world."""

    def __post_init__(self) -> None:
        """Takes the current esper world, and the entities that are already in it."""
        self.world, self.items = esper.current_world, Items()
        self.scores = (0,) * self.options.players
        self.starts = tuple([position.tile for _, _, position, _ in self.players])
        self.layout = Layout(self.maze, self.starts)
        self.dots_total = self.dots_left
        self.pace = pace_for(self.round, self.options.difficulty, self.rules, self.dots_total)
        self.placed = {entity: 0 for entity, _ in self.query(Mover)}

    def __getitem__(self, kind: type[T]) -> T:
        """A mod's settings, or its resource, which is made on first use."""
        if kind not in self.states:
            if self.levels and kind not in self.catalog.resources:
                raise KeyError(f"{kind.__name__} was not registered with mod.resource or mod.settings")
            self.states[kind] = kind()
        state: T = self.states[kind]
        return state

    def query(self, *kinds: type) -> list[tuple[Any, ...]]:
        """`(entity, *components)` for all that have them, by entity. esper's own order depends on history."""
        current = esper.current_world
        if current == self.world:
            rows: Any = esper.get_components(*kinds)
        elif self.world in esper.list_worlds():
            esper.switch_world(self.world)
            rows = esper.get_components(*kinds)
            esper.switch_world(current)
        else:
            raise ValueError("this simulation is closed")
        removed = self.items.removed
        return [(entity, *found) for entity, found in sorted(rows) if entity not in removed]

    @property
    def players(self) -> list[PlayerRow]:
        return self.query(Player, Position, Mover)

    @property
    def ghosts(self) -> list[GhostRow]:
        return self.query(Ghost, Position, Mover)

    def steered_by(self, seat: int) -> list[int]:
        return [entity for entity, each in self.query(Seat) if each.index == seat]

    def items_at(self, tile: Tile) -> tuple[int, ...]:
        return self.items.by_tile.get(tile, ())

    def exists(self, entity: int) -> bool:
        """False once it has been removed."""
        in_esper = esper.entity_exists(entity) and bool(esper.components_for_entity(entity))
        return in_esper and entity not in self.items.removed

    @property
    def dots(self) -> list[Tile]:
        """The tiles of all that must be eaten, by entity."""
        return [self.items.tile_of(entity) for entity in sorted(self.items.needed)]

    @property
    def dots_left(self) -> int:
        """Power pellets included."""
        return len(self.items.needed)
