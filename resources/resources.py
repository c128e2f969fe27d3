"""`Resources`: what each system's `process` is given."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

import esper

from components import Command, Ghost, Mover, Position, Seat
from resources import placing, rebuilding, scrolling, spawning
from resources.events import Events
from resources.state import GameState, GhostRow


def _whole_number(name: str) -> Any:
    """A field that refuses a fraction at once, so that the error points at the mod's own line."""
    slot = getattr(GameState, name)
    setattr(GameState, f"_{name}", slot)  # reading through a second name needs no Python call

    def set_checked(res: GameState, value: int) -> None:
        if not isinstance(value, int):
            raise TypeError(f"res.{name} cannot be {value!r}: the game counts in whole numbers")
        slot.__set__(res, value)

    return property(attrgetter(f"_{name}"), set_checked)


class Resources(GameState):
    """The game's state, and the calls that change the world. `Resources(Maze(rows))` makes one by hand."""

    __slots__ = ("__weakref__",)

    score: int = _whole_number("score")
    lives: int = _whole_number("lives")

    spawn = spawning.spawn
    teleport = placing.teleport
    snap = placing.snap
    set_wall = rebuilding.set_wall
    replace_tiles = rebuilding.replace_tiles
    refill = rebuilding.refill
    scroll = scrolling.scroll

    def remove(self, entity: int) -> None:
        """Take an entity out of the game. Its components can be read until the tick ends."""
        self.items.remove(entity)

    def award(self, points: int, entity: int = 0) -> None:
        """Add to the score, and to the share of the seat that steers this entity."""
        if entity > self.items.last_entity and not esper.entity_exists(entity):
            raise ValueError(
                f"there is no entity {entity}; the points come first, as in res.award(500, player)"
            )
        self.score += points
        seat = esper.try_component(entity, Seat)
        if seat and seat.index < len(scores := list(self.scores)):
            scores[seat.index] += points
            self.scores = tuple(scores)

    def win(self) -> None:
        """End the game when the tick ends. A win beats a loss in the same tick."""
        self.outcome = "won"

    def lose(self) -> None:
        self.outcome = self.outcome or "lost"

    def announce(self, *events: object) -> None:
        """Have these events open the next tick of play."""
        self.opening += events

    @property
    def roster(self) -> "Roster":
        return Roster(self)

    def run_tick(self, *commands: Command, events: Iterable[object] = ()) -> Events:
        """Run the systems that have been added to esper, once, and return what happened."""
        self.items.sync()
        self.events, self.commands = Events(events), commands
        self.tick += 1
        esper.process(self)
        self.end_tick()
        return self.events

    def end_tick(self, fully: bool = False) -> None:
        """Delete what has been removed, and bring the index of items up to date: see `Items.sync`."""
        items = self.items
        esper.clear_dead_entities()
        if items.sync(fully):  # in a huge maze, the items that were touched must not wait for their turn
            items.check(getattr(event, name, 0) for event in self.events for name in ("other", "item"))
        if items.removed:
            items.delete_removed()


class Roster:
    """Named queries that hold no state."""

    def __init__(self, res: GameState) -> None:
        self._res = res

    def arriving(self) -> Sequence[GhostRow]:
        return arriving(self._res)


def arriving(res: GameState) -> list[GhostRow]:
    """The ghosts that will pass a tile centre in this tick, and so must decide where to go."""
    rows = []
    for entity, (ghost, position, mover) in esper.get_components(Ghost, Position, Mover):
        if position.offset <= 0 and -100 * position.offset < mover.speed * mover.boost:
            seat = esper.try_component(entity, Seat)
            if not (seat and seat.steering) and entity not in res.items.removed:
                rows.append((entity, ghost, position, mover))
    rows.sort()
    return rows
