"""Makes the `Picture` of a tick, sharing with the last one whatever has not changed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import esper

from components import STEPS, TILE, Collectible, Ghost, Lamp, Look, Mover, Player, Position, Seat, Stage, Tile
from components.looks import Faint
from game.levels.assets import files_used
from game.levels.model import Level, check_look
from game.picture.cues import EventCue, Readout
from game.picture.data import (
    MAX_CUES,
    MAX_FIGURES,
    MAX_STACK,
    MAX_TEXT,
    Banner,
    Board,
    Effect,
    Figure,
    Gauge,
    Item,
    Picture,
    Popup,
    is_shown,
)
from resources import Resources
from resources.items import Items


class Observer:
    def __init__(self, cues: list[EventCue], hud: list[Readout], levels: list[Level]) -> None:
        self._cues, self._hud, self._levels = cues, hud, levels
        self._cues_for: dict[type, list[EventCue]] = {}
        self._mode: str | None = None
        self._readers: list[Callable[[Resources], object]] = []
        self._drawable: set[Look] = set()
        self._items: Items | None = None
        self._row_changes = 0
        self._board = Board((), (), False)

    def picture(self, res: Resources, step: int) -> Picture:
        if res.mode != self._mode:
            self._mode, self._readers = (
                res.mode,
                [each.read for each in self._hud if each.mode in ("", res.mode)],
            )
        life, cued = res.life, _by_type(self._cued(res) if res.events else ())
        read = _by_type([reader(res) for reader in self._readers])
        return Picture(
            self._board_of(res),
            self._figures(res),
            step,
            res.stage,
            res.freeze,
            won=res.stage is Stage.OVER and res.outcome == "won",
            round=res.round,
            score=res.score,
            lives=res.lives,
            dots_left=res.dots_left,
            dots_total=res.dots_total,
            flee_left=life.flee_until and life.flee_until - res.tick,
            hud=read.get(str, ()),
            sounds=cued.get(str, ()),
            popups=cued.get(Popup, ()),
            effects=cued.get(Effect, ()),
            theme=res.theme,
            rounds=res.last_round,
            scores=res.scores if len(res.scores) > 1 else (),
            flee_total=life.flee_until and life.flee_total,
            chain=life.flee_until and life.chain,
            streak=life.streak,
            gauges=read.get(Gauge, ()),
            banner=read[Banner][-1] if Banner in read else None,
        )

    def _board_of(self, res: Resources) -> Board:
        items, maze, board = res.items, res.maze, self._board
        origin, endless = res.origin or (0, 0), res.origin is not None
        if items is not self._items or maze.height != len(board.items):
            self._items, used = items, {y for _, y in items.by_tile}
            rows = [self._row(res, y) if y in used else () for y in range(maze.height)]
        elif (
            items.row_changes != self._row_changes
            or maze.rows is not board.terrain
            or (origin, endless) != (board.origin, board.endless)
        ):
            rows = list(board.items)
            for y in items.rows_changed_since(self._row_changes):
                if (row := self._row(res, y)) != rows[y]:
                    rows[y] = row
        else:
            return board
        self._row_changes = items.row_changes
        self._board = Board(maze.rows, tuple(rows), maze.wrap, origin, endless)
        return self._board

    def _figures(self, res: Resources) -> tuple[Figure, ...]:
        """Players first, by number."""
        players, others = [], []
        seats, lamps = dict(esper.get_component(Seat)), dict(esper.get_component(Lamp))
        faint = dict(esper.get_component(Faint))
        for entity, position, mover, look in res.query(Position, Mover, Look):
            ghost, player = esper.try_component(entity, Ghost), esper.try_component(entity, Player)
            heading, offset = position.heading, position.offset
            dx, dy = STEPS[heading]
            figure = Figure(
                entity, "player" if player else "ghost" if ghost else "other",
                position.x * TILE + dx * offset, position.y * TILE + dy * offset, heading,
                self._checked(look, res),
                mover.moving and mover.held_until <= res.tick,
                ghost.mode if ghost else None,
                ghost.edible if ghost else False,
                player.safe_until > res.tick if player else entity in faint,
                player.caught if player else False,
                seats[entity].index if entity in seats else None,
                (ghost.name or ghost.personality.rpartition(":")[2])[:MAX_TEXT] if ghost else "",
                lamps[entity].reach if entity in lamps else 0,
            )  # fmt: skip
            if player:
                players.append((player.index, figure))
            else:
                others.append(figure)
        return (*[figure for _, figure in sorted(players)], *others)[:MAX_FIGURES]

    def _row(self, res: Resources, y: int) -> tuple[Item, ...]:
        by_tile, row = res.items.by_tile, []
        for x in range(res.maze.width):
            for entity in by_tile.get((x, y), ())[-MAX_STACK:]:
                if (look := esper.try_component(entity, Look)) and is_shown(look):
                    collectible = esper.try_component(entity, Collectible)
                    row.append(Item(x, self._checked(look, res), collectible.tag if collectible else ""))
        return tuple(row)

    def _checked(self, look: Look, res: Resources) -> Look:
        if res.catalog.mods and look not in self._drawable:  # a mod may have made it during play
            check_look(look)
            named_by_level = look.image in files_used(self._levels[res.level])
            if look.image and not (named_by_level or res.catalog.asset(look.image)):
                raise ValueError(f"there is no image {look.image} beside a mod that is loaded")
            self._drawable.add(look)
        return look

    def _cued(self, res: Resources) -> Iterator[str | Popup | Effect]:
        for kind in dict.fromkeys(map(type, res.events)):
            if kind not in self._cues_for:
                self._cues_for[kind] = [cue for cue in self._cues if issubclass(kind, cue.event)]
            for cue in self._cues_for[kind]:
                for event in res.events:
                    if type(event) is kind and (cue.when is None or cue.when(event)):
                        yield cue.make(event, _place_of(event, res))


def _place_of(event: object, res: Resources) -> Tile:
    """The event's tile, or else the first player's."""
    x, y = getattr(event, "tile", None) or next((position.tile for _, _, position, _ in res.players), (0, 0))
    return x, y


def _by_type(values: Iterable[Any]) -> dict[type, tuple[Any, ...]]:
    """The first `MAX_CUES` of each type."""
    found: dict[type, tuple[Any, ...]] = {}
    for value in values:
        if value is not None and len(some := found.get(type(value), ())) < MAX_CUES:
            found[type(value)] = (*some, value)
    return found
