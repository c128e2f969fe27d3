"""Makes the `Picture` of a tick, sharing with the last one whatever has not changed."""

from collections.abc import Iterator
from typing import Any, Literal

import esper

from components import STEPS, TILE, Collectible, Ghost, Look, Mover, Player, Position
from game.levels.legend import require_drawable
from game.mods.registry import Cue, Registry
from game.picture import (
    MAX_CUES,
    MAX_FIGURES,
    MAX_STACK,
    MAX_TEXT,
    Board,
    Figure,
    Item,
    Picture,
    Popup,
    is_shown,
)
from resources import Resources
from resources.roster import MoverRow, Roster

_Kind = Literal["player", "ghost", "other"]
_Cast = tuple[int, _Kind, Position, Mover, Look, Ghost | None, Player | None]


class Observer:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._checked: set[Look] = set()
        self._roster: Roster | None = None
        self._board = Board((), (), False)
        self._movers: list[MoverRow] | None = None
        self._cast: list[_Cast] = []

    def picture(self, res: Resources, step: int, won: bool) -> Picture:
        registry, flee_until = self._registry, res.life.flee_until
        sounds = tuple([text for _, _, text in _cued(registry.sounds, res)])
        hud = tuple([str(line)[:MAX_TEXT] for describe in registry.hud if (line := describe(res))])
        return Picture(
            self._board_of(res), self._figures(res), step, res.stage, res.freeze, won, res.round, res.score,
            res.lives, res.dots_left, res.dots_total, flee_until and flee_until - res.tick,
            hud[:MAX_CUES], sounds[:MAX_CUES], _popups(registry, res)[:MAX_CUES],
        )  # fmt: skip

    def _board_of(self, res: Resources) -> Board:
        roster, maze = res.roster, res.maze
        if roster is not self._roster:
            self._roster = roster
            self._board = Board(maze.rows, tuple(self._row(res, y) for y in range(maze.height)), maze.wrap)
        elif roster.changed_rows or maze.rows is not self._board.terrain:
            rows = list(self._board.items)
            for y in roster.changed_rows:
                if (row := self._row(res, y)) != rows[y]:
                    rows[y] = row
            self._board = Board(maze.rows, tuple(rows), maze.wrap)
        roster.changed_rows.clear()
        return self._board

    def _figures(self, res: Resources) -> tuple[Figure, ...]:
        if res.roster.movers is not self._movers:  # the roster makes a new list for any change
            self._movers = res.roster.movers
            self._cast = sorted(self._cast_of(self._movers), key=lambda part: part[1] != "player")[
                :MAX_FIGURES
            ]
        figures = []
        tick = res.tick
        for entity, kind, position, mover, look, ghost, player in self._cast:
            heading, offset = position.heading, position.offset
            dx, dy = STEPS[heading]
            figures.append(
                Figure(
                    entity, kind, position.x * TILE + dx * offset, position.y * TILE + dy * offset,
                    heading, look,
                    mover.moving and mover.held_until <= tick,
                    ghost.mode if ghost else None,
                    ghost.edible if ghost else False,
                    player.safe_until > tick if player else False,
                    player.caught if player else False,
                )
            )  # fmt: skip
        return tuple(figures)

    def _cast_of(self, movers: list[MoverRow]) -> Iterator[_Cast]:
        for entity, position, mover in movers:
            ghost, player = esper.try_component(entity, Ghost), esper.try_component(entity, Player)
            if look := self._look_of(entity):
                kind: _Kind = "player" if player else "ghost" if ghost else "other"
                yield entity, kind, position, mover, look, ghost, player

    def _row(self, res: Resources, y: int) -> tuple[Item, ...]:
        items, first = res.roster.items, y * res.maze.width
        row = []
        for x in range(res.maze.width):
            for entity in items.get(first + x, ())[-MAX_STACK:]:
                if (look := self._look_of(entity)) and is_shown(look):
                    collectible = esper.try_component(entity, Collectible)
                    row.append(Item(x, look, collectible.tag if collectible else ""))
        return tuple(row)

    def _look_of(self, entity: int) -> Look | None:
        look = esper.try_component(entity, Look)
        if self._registry.mods and look and look not in self._checked:  # one may have made it during play
            require_drawable(look, self._registry)
            self._checked.add(look)
        return look


def _cued(cues: list[Cue], res: Resources) -> Iterator[tuple[Cue, Any, str]]:
    for kind in dict.fromkeys(map(type, res.events)):
        for cue in cues:
            if issubclass(kind, cue.event):
                for event in res.events:
                    if type(event) is kind and (cue.when is None or cue.when(event)):
                        yield cue, event, str(cue.text(event) if callable(cue.text) else cue.text)[:MAX_TEXT]


def _popups(registry: Registry, res: Resources) -> tuple[Popup, ...]:
    popups = []
    for cue, event, text in _cued(registry.popups, res):
        x, y = getattr(event, "tile", None) or (res.players[0][2].tile if res.players else (0, 0))
        popups.append(Popup((x, y), text, cue.colour))
    return tuple(popups)
