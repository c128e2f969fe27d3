"""What all bosses' patterns are made of."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Final, NamedTuple

import esper

from components import FOREVER, TILE, Direction, Expires, Lamp, Look, Mover, Position, Tile
from components.bosses import Act, Boss, BossEvent, Den, Strike
from components.goals import Tally
from resources import Resources

PHASES: Final = 3
_OPENING: Final = 120
"""Ticks at the start of each life in which it does not attack."""
_PATIENCE: Final = {"easy": 130, "normal": 100, "hard": 88}
"""Percent of the usual time for which it warns, and stays dazed."""
_BLINKING: Final = 60
"""It blinks for the last so many ticks of a daze."""
_GRACE: Final = 30
"""A hurt boss stays harmless for this long after a player was last beside it."""
_MINION_DISTANCE: Final = 8
"""A minion appears at the boss's home only while the players are farther from it than this."""
_GLOW: Final = 4 * TILE
"""In the dark a boss has a light of its own, so that it is never met unseen."""
_SIGHT: Final = 10


def phase_of(res: Resources, boss: Boss) -> int:
    """From 0."""
    return min(PHASES - 1, res[Tally].hits * PHASES // boss.health)


class Fight(NamedTuple):
    """One boss in one tick."""

    res: Resources
    entity: int
    boss: Boss
    position: Position
    mover: Mover
    phase: int
    prey: Position
    """Of the nearest player who is not waiting for a rescue."""

    @property
    def is_due(self) -> bool:
        return self.res.tick >= self.boss.until

    @property
    def is_deciding(self) -> bool:
        """It is about to pass the centre of a tile."""
        return self.position.offset <= 0 < self.position.offset + max(1, self.mover.speed)

    def begin(self, act: Act, ticks: int = FOREVER) -> None:
        self.boss.act, self.boss.until = act, self.res.tick + ticks
        if act is not Act.ROAM:
            what = "daze" if act is Act.DAZED else act.value
            self.res.events.emit(BossEvent(what, self.entity, self.position.tile))

    def reaction_ticks(self, ticks_by_phase: tuple[int, ...]) -> int:
        """A time that the player has to react in, for this phase and difficulty."""
        return ticks_by_phase[self.phase] * _PATIENCE[self.res.options.difficulty] // 100

    def halt(self) -> None:
        self.position.offset = self.mover.speed = 0
        self.mover.turn, self.mover.moving, self.mover.coasts = None, False, False

    def swim(self, speed: int, goal: Tile, away: bool = False) -> None:
        """Toward a tile or away from it, turning back only in a dead end."""
        self.mover.speed, self.mover.coasts = speed, False
        if self.is_deciding:
            maze, tile = self.res.maze, self.position.tile
            exits = maze.exits(tile)
            onward = [way for way in exits if way is not self.position.heading.opposite]
            self.mover.turn = (max if away else min)(
                onward if onward and self.mover.moving else exits,
                key=lambda way: maze.distance(maze.beside(tile, way), goal) or 0,
                default=None,
            )

    def move_den(self) -> None:
        """Go to the other den that is farthest from the players, if there is one."""
        res, here, span = self.res, self.position.tile, self.res.maze.graph().span
        dens = [position.tile for _, _, position in res.query(Den, Position) if position.tile != here]
        players = [position.tile for _, _, position, _ in res.players]
        farthest = max(dens, key=lambda den: min(span(den, player) for player in players), default=here)
        res.teleport(self.entity, farthest)

    def lane(self, way: Direction) -> list[Tile]:
        """The tiles from it to the wall that way."""
        maze, tile = self.res.maze, self.position.tile
        tiles: list[Tile] = []
        while way in maze.exits(tile) and (tile := maze.beside(tile, way)) != self.position.tile:
            tiles.append(tile)
        return tiles

    def sighting(self) -> Direction | None:
        """The way in which it sees its prey down a straight corridor."""
        exits = self.res.maze.exits(self.position.tile)
        return next((way for way in exits if self.prey.tile in self.lane(way)[:_SIGHT]), None)

    def aim(self, way: Direction, warning: int, speed: int) -> None:
        """Stop, face that way, and mark each tile of the lane until a charge at this speed gets there."""
        self.halt()
        self.position.heading = way
        for moves, tile in enumerate(self.lane(way), 1):
            self.res.spawn(":warning", tile, Expires(self.res.tick + warning + moves * TILE // speed))
        self.begin(Act.WARN, warning)

    def charge(self, speed: int) -> None:
        """Go straight on, for as long as the lane takes."""
        self.mover.speed, self.mover.turn, self.mover.coasts = speed, self.position.heading, True
        self.begin(Act.STRIKE, len(self.lane(self.position.heading)) * TILE // speed + 1)

    def mark(self, tiles: Iterable[Tile], warning: int, deadly: int, look: Look) -> None:
        """Mark tiles now. After `warning` ticks they are deadly, for so many more."""
        at = self.res.tick + warning
        for tile in tiles:
            self.res.spawn(":warning", tile, Strike(at, look), Expires(at + deadly))


class PatternSystem(esper.Processor):
    """Calls `act` for each boss that has the first component in `needs`."""

    needs: ClassVar[tuple[type, ...]]

    def act(self, fight: Fight) -> None:
        raise NotImplementedError

    def process(self, res: Resources) -> None:
        players = [position for _, player, position, _ in res.players if not player.caught]
        if not players:
            return
        span = res.maze.graph().span
        for entity, boss, position, mover, look, _ in res.query(Boss, Position, Mover, Look, self.needs[0]):
            if boss.home is None:
                boss.home, boss.colour, boss.until = position.tile, look.colour, res.tick + _OPENING
            prey = min(players, key=lambda player: span(player.tile, position.tile))
            if boss.act is Act.HURT and span(prey.tile, position.tile) <= 1:
                boss.until = max(boss.until, res.tick + _GRACE)
            if esper.get_component(Lamp) and not esper.has_component(entity, Lamp):
                esper.add_component(entity, Lamp(_GLOW))
            is_short = len(res.ghosts) < boss.minions * phase_of(res, boss)
            if is_short and all(span(player.tile, boss.home) > _MINION_DISTANCE for player in players):
                res.spawn("ghost", boss.home)
            self.act(Fight(res, entity, boss, position, mover, phase_of(res, boss), prey))
            if (colour := _colour(boss, boss.until - res.tick)) != look.colour:
                esper.add_component(entity, replace(look, colour=colour))


def _colour(boss: Boss, ticks_left: int) -> str:
    if boss.act is Act.DAZED:
        return "white" if ticks_left < _BLINKING and ticks_left // 15 % 2 else "blue"
    return "grey" if boss.act is Act.HURT else boss.colour
