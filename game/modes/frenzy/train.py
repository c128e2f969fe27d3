"""A ghost that wakes falls in behind the player, and retraces that player's track."""

from typing import Final

import esper

from components import (
    EATEN,
    HALF,
    TILE,
    Direction,
    Entered,
    Ghost,
    Mover,
    Position,
    Rebuilt,
    Tile,
    Triggered,
)
from game.modes.frenzy.settings import PRESSURE
from game.modes.frenzy.state import Follower, Thrown, Track
from resources import Resources

_GAP: Final = 7 * TILE // 2
"""What the first of a train keeps between itself and a player who is moving."""
_SPACING: Final = 3 * TILE // 4
_CATCH_UP: Final = 135
"""Percent of the player's speed."""
_TRACK_KEPT: Final = 120


class TrainSystem(esper.Processor):
    """Sets each follower's speed and turn, just before movement."""

    needs = (Follower,)

    def process(self, res: Resources) -> None:
        span, thrown = res.maze.graph().span, dict(esper.get_component(Thrown))
        followers = esper.get_components(Follower, Ghost, Position, Mover)
        creep = PRESSURE[res.options.difficulty].creep
        for leader, track, head in res.query(Track, Position):
            train = []
            for entity, (follower, ghost, position, mover) in followers:
                if follower.leader == leader and entity not in thrown and ghost.mode is not EATEN:
                    place = min(max(follower.step - track.first, 0), len(track.tiles) - 1)
                    tile, goal = (position.x, position.y), track.tiles[place]
                    if tile == goal and place < len(track.tiles) - 1:
                        place, follower.joined = place + 1, True
                        goal = track.tiles[place]
                    follower.step, ghost.goal = track.first + place, goal
                    along = (place - span(tile, goal)) * TILE + position.offset
                    train.append((-along, entity, ghost, position, mover))
            train.sort()
            limit = (len(track.tiles) - 1) * TILE + head.offset - _GAP
            fastest = min(HALF, res.pace.player * _CATCH_UP // 100)
            for number, (behind, _, ghost, position, mover) in enumerate(train):
                least = 0 if number or ghost.edible else creep
                stride = max(least, min(limit + behind, res.pace.flee if ghost.edible else fastest))
                mover.speed, mover.boost, limit = stride, 100, stride - behind - _SPACING
                if not stride:
                    mover.held_until = max(mover.held_until, res.tick + 1)
                elif position.offset <= 0 < position.offset + stride and ghost.goal:
                    mover.turn = _way_to(res, position.tile, ghost.goal)


def _way_to(res: Resources, tile: Tile, goal: Tile) -> Direction | None:
    graph = res.maze.graph()
    cell, target = graph.cell(*tile), graph.cell(*goal)
    if target - cell in graph.hops[cell]:
        return graph.way(cell, target)
    if cell == target:
        return None
    wave = graph.wave(target)
    if distance := wave.distance(cell):
        return graph.way(
            cell, next(cell + hop for hop in graph.hops[cell] if wave.distance(cell + hop) == distance - 1)
        )
    return None


class TrackSystem(esper.Processor):
    """After movement: extends the tracks, and adds whoever has woken to a train."""

    def process(self, res: Resources) -> None:
        for event in res.events:
            if type(event) is Entered and (track := esper.try_component(event.mover, Track)):
                _extend(track, event.tile)
            elif type(event) is Triggered and event.what == "wake" and res.exists(event.entity):
                _join(res, event.entity, event.tile)
            elif type(event) is Rebuilt:
                _cut_tracks(res)
        for _, (_, mover) in esper.get_components(Follower, Mover):
            mover.boost = 0  # so that targeting and pathfinding pass it over


def _extend(track: Track, tile: Tile) -> None:
    """A player who turns back takes the track back too."""
    tiles = track.tiles
    if len(tiles) > 1 and tiles[-2] == tile:
        tiles.pop()
    else:
        tiles.append(tile)
        if len(tiles) > _TRACK_KEPT:
            del tiles[0]
            track.first += 1


def _join(res: Resources, entity: int, tile: Tile) -> None:
    span = res.maze.graph().span
    if leaders := res.query(Track):
        leader, track = min(leaders, key=lambda row: span(row[1].tiles[-1], tile))
        recent = track.tiles[:-6:-1]
        back = min(range(len(recent)), key=lambda back: span(recent[back], tile))
        esper.add_component(entity, Follower(leader, track.last - back))
        esper.component_for_entity(entity, Ghost).name = "train"


def _cut_tracks(res: Resources) -> None:
    """After the walls have changed, forget all of each track up to the last tile that is now a wall."""
    is_open = res.maze.is_open
    for _, track, position in res.query(Track, Position):
        kept = next((back for back, tile in enumerate(reversed(track.tiles)) if not is_open(tile)), None)
        if kept is not None:
            track.first = track.last + 1 - kept
            track.tiles = track.tiles[-kept:] if kept else [position.tile]
