"""A ghost that wakes falls in behind the player, and retraces that player's track."""

from typing import Final

import esper

from components import (
    FLEE,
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
from game.modes.frenzy.settings import PRESSURE, Frenzy
from game.modes.frenzy.state import Follower, FrenzyState, PlayerPath, Thrown
from resources import Resources

_GAP: Final = 7 * TILE // 2
"""What the first of a train keeps between itself and a player who is moving."""
_SPACING: Final = 3 * TILE // 4
_CATCH_UP: Final = 135
"""Percent of the player's speed."""
_SPARE_TRACK: Final = 40
"""Tiles of a track that are kept beyond one for each ghost."""


class TrainSystem(esper.Processor):
    """Sets each follower's speed and turn, just before movement."""

    needs = (Follower,)

    def process(self, res: Resources) -> None:
        creep = PRESSURE[res.options.difficulty].creep * res[FrenzyState].tempo // 100
        hunting, edible = min(HALF, res.pace.player * _CATCH_UP // 100), res.pace.flee
        for leader, track, head in res.query(PlayerPath, Position):
            least, limit = creep, (len(track.tiles) - 1) * TILE + head.offset - _GAP
            for along, _, ghost, position, mover in _in_order(res, leader, track):
                most = edible if ghost.edible else hunting
                stride = max(0 if ghost.edible else least, min(limit - along, most))
                mover.speed, mover.boost, least, limit = stride, 100, 0, along + stride - _SPACING
                if not stride:
                    mover.held_until = max(mover.held_until, res.tick + 1)
                elif -stride < position.offset <= 0 and ghost.goal:
                    mover.turn = _way_to(res, position.tile, ghost.goal)


def _in_order(
    res: Resources, leader: int, track: PlayerPath
) -> list[tuple[int, int, Ghost, Position, Mover]]:
    """A train from its head, each with how far along the track it is. It also moves their goals on."""
    span, thrown = res.maze.graph().span, dict(esper.get_component(Thrown))
    tiles, last, train = track.tiles, len(track.tiles) - 1, []
    for entity, (follower, ghost, position, mover) in esper.get_components(Follower, Ghost, Position, Mover):
        if follower.leader != leader or entity in thrown:
            continue
        place = follower.step - track.first
        if not 0 <= place <= last:
            place = 0 if place < 0 else last
        tile = position.x, position.y
        if tile == tiles[place]:
            place, follower.joined = min(place + 1, last), True
        follower.step, ghost.goal = track.first + place, tiles[place]
        moves = 1 if place and tile == tiles[place - 1] else span(tile, tiles[place])
        train.append(((place - moves) * TILE + position.offset, entity, ghost, position, mover))
    return sorted(train, reverse=True)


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
            if type(event) is Entered and (track := esper.try_component(event.mover, PlayerPath)):
                _extend(track, event.tile, res[Frenzy].most_ghosts + _SPARE_TRACK)
            elif type(event) is Triggered and event.what == "wake" and res.exists(event.entity):
                _join(res, event.entity, event.tile)
            elif type(event) is Rebuilt:
                _cut_tracks(res)
        for _, (_, mover) in esper.get_components(Follower, Mover):
            mover.boost = 0  # so that targeting and pathfinding pass it over


def _extend(track: PlayerPath, tile: Tile, kept: int) -> None:
    """A player who turns back takes the track back too."""
    tiles = track.tiles
    if len(tiles) > 1 and tiles[-2] == tile:
        tiles.pop()
    else:
        tiles.append(tile)
        if len(tiles) > kept:
            del tiles[0]
            track.first += 1


def _join(res: Resources, entity: int, tile: Tile) -> None:
    span = res.maze.graph().span
    if leaders := res.query(PlayerPath):
        leader, track = min(leaders, key=lambda row: span(row[1].tiles[-1], tile))
        recent = track.tiles[:-6:-1]
        back = min(range(len(recent)), key=lambda back: span(recent[back], tile))
        esper.add_component(entity, Follower(leader, track.last - back))
        ghost = esper.component_for_entity(entity, Ghost)
        ghost.name = "train"
        if res.life.flee_until:  # so that an edible train never hides a ghost that is not
            ghost.mode, ghost.edible = FLEE, True


def _cut_tracks(res: Resources) -> None:
    """After the walls have changed, forget all of each track up to the last tile that is now a wall."""
    is_open = res.maze.is_open
    for _, track, position in res.query(PlayerPath, Position):
        kept = next((back for back, tile in enumerate(reversed(track.tiles)) if not is_open(tile)), None)
        if kept is not None:
            track.first = track.last + 1 - kept
            track.tiles = track.tiles[-kept:] if kept else [position.tile]
