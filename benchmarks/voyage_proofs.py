"""Finds inputs that earn all three stars of each stage of the voyage, for the tests to play.

    python -m benchmarks.voyage_proofs [STAGE...]

A stored proof that still holds is kept, unless its stage is named by number. The search is a beam search
over snapshots, and sees the whole state.
"""

import json
import re
import sys
from collections.abc import Collection, Iterator
from itertools import groupby, islice
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import esper

from components import DIRECTIONS, EATEN, Asleep, Collectible, Direction, Key, Portal, Position, Stage, Tile
from components.bosses import Act, Beacon, Boss, Leviathan, Octopus, WeakSpot
from components.goals import PEARL, Challenge, Exit, Fry, Goal, Nest, Tally, Voyage
from game.levels import Level, load_levels
from game.modes.voyage import stars_earned
from game.modes.voyage.stars import LIMITS, challenge_count, meets_challenge
from game.mods import Registry, load_mods
from game.simulation import Simulation
from resources import Options, Resources
from systems.goals.goal import progress

PROOFS: Final = Path(__file__).parent.parent / "tests/samples/voyage/proofs.json"
PROVEN: Final = ("normal",)
HOLD: Final = 8
"""Steps for which each input is held: no faster than a person can press keys."""

_WAYS: Final = {way.name[0]: way for way in DIRECTIONS}
_ATTEMPTS: Final = 12
_FINDS: Final = 3
"""It keeps the shortest of so many proofs, since the tests pay for each tick."""
_WIDTH: Final = 3
"""Of the beam, which keeps one game for each tile and heading."""
_SETBACK: Final = 12
"""Inputs that it goes back by, for each failure in a row."""
_MOST_SETBACKS: Final = 4
_MOST_LAYERS: Final = 1200
_STALL: Final = 25
"""Inputs in a detour. It makes one after twice as many without progress."""
_STEP: Final = 200
"""What a step toward a star is worth, in moves."""


class Node(NamedTuple):
    value: float
    inputs: str
    snapshot: object


def start(level: Level, difficulty: str, registry: Registry, seed: int = 0) -> Simulation:
    """A game of that stage, just after `ready`."""
    simulation = Simulation(level, seed=seed, options=Options(difficulty), registry=registry)
    while simulation.res.stage is Stage.READY:
        simulation.step()
    return simulation


def play(simulation: Simulation, proof: str) -> tuple[bool, bool, bool]:
    """The stars that a proof earns. `L3U` holds left three times and then up once."""
    for letter, count in re.findall(r"(\D)(\d*)", proof):
        for _ in range(int(count or 1)):
            _hold(simulation, _WAYS[letter])
    return stars_earned(simulation.res)


def find(simulation: Simulation) -> str:
    """Empty if it finds no proof."""
    first = simulation.snapshot()
    attempts = (_search(simulation, first, Random(attempt)) for attempt in range(_ATTEMPTS))
    inputs = min(islice(filter(None, attempts), _FINDS), key=len, default="")
    runs = ((letter, len(list(run))) for letter, run in groupby(inputs))
    return "".join(f"{letter}{count if count > 1 else ''}" for letter, count in runs)


def _hold(simulation: Simulation, way: Direction) -> None:
    for _ in range(HOLD):
        if simulation.res.stage is Stage.PLAYING:
            simulation.step([way])


def _search(simulation: Simulation, first: object, rng: Random) -> str | None:
    """When the whole beam fails, it goes back a little and tries that stretch again with a wider one.

    When it stops getting anywhere, it makes a detour to a random tile.
    """
    res, beams, failed_at, setbacks = simulation.res, [[Node(0, "", first)]], 0, 0
    fast_until = rng.randrange(600)  # a chain needs the ghosts to gather before a pellet is eaten
    floor, record, stalled, detour = sorted(res.layout.field), -1e9, 0, None
    for _ in range(_MOST_LAYERS):
        best: dict[object, Node] = {}
        for inputs in _futures(simulation, beams[-1]):
            if all(stars_earned(res)):
                return inputs
            if res.stage is Stage.PLAYING and not _has_failed(res, fast_until):
                position = res.players[0][2]
                key, value = (position.tile, position.heading), _value(res, detour) + 2 * rng.random()
                if key not in best or value > best[key].value:
                    best[key] = Node(value, inputs, simulation.snapshot())
        if not best:
            failed_at, setbacks = max(failed_at, len(beams)), setbacks + 1
            del beams[max(1, failed_at - _SETBACK * setbacks) :]
            if setbacks > _MOST_SETBACKS:
                break
            continue
        setbacks *= len(beams) <= failed_at + _SETBACK
        beams.append(sorted(best.values(), key=lambda node: -node.value)[: _WIDTH << setbacks])
        top = beams[-1][0].value
        record, stalled = (top, 0) if top > record + _STEP / 2 else (record, stalled + 1)
        if stalled % _STALL == 0 and res[Voyage].goal is not Goal.BOSS:
            detour = res.maze.graph().tile(rng.choice(floor)) if stalled // _STALL % 3 == 2 else None
    return None


def _futures(simulation: Simulation, beam: list[Node]) -> Iterator[str]:
    """Puts the game in each state that one more input leads to, and gives the inputs so far."""
    for node in beam:
        simulation.restore(node.snapshot)
        for number, way in enumerate(_choices(simulation.res)):
            if number:
                simulation.restore(node.snapshot)
            _hold(simulation, way)
            yield node.inputs + way.name[0]


def _choices(res: Resources) -> list[Direction]:
    position = res.players[0][2]
    ways = {position.heading, *res.maze.exits(position.tile)}
    if position.heading in res.maze.exits(position.tile):
        ways.update(res.maze.exits(res.maze.beside(position.tile, position.heading)))
    return [position.heading] if res.freeze >= HOLD else sorted(ways)


def _has_failed(res: Resources, fast_until: int) -> bool:
    """Whether the third star is out of reach."""
    challenge, tally = res[Voyage].challenge, res[Tally]
    if challenge is Challenge.QUIET:
        return tally.woken + sum(asleep.stirred for _, asleep in res.query(Asleep)) > tally.target
    if meets_challenge(res):
        return False
    if challenge is Challenge.CHAIN:
        return bool(tally.pellets and (tally.ticks < fast_until or not res.life.flee_until))
    if challenge is Challenge.SCHOOL:
        return (
            bool(tally.rescued)
            and sum(bool(fry.nest) for _, fry in res.query(Fry)) + tally.arriving < tally.target
        )
    return challenge in LIMITS


def _value(res: Resources, detour: Tile | None) -> float:
    stage, tally = res[Voyage], res[Tally]
    steps: float = progress(res) * {Goal.SURVIVE: 0, Goal.CLEAR: 1}.get(stage.goal, 5)
    steps -= len(res.query(Key)) + len(res.query(Beacon))
    if stage.goal is Goal.CATCH:
        steps += bool(res.life.flee_until)
    elif stage.goal is Goal.LEAD:
        steps += sum(bool(fry.leader) + bool(fry.nest) for _, fry in res.query(Fry))
    elif stage.goal is Goal.BOSS:
        steps += sum(5 * (boss.attacks > 0) for _, boss, _ in res.query(Boss, Leviathan))
    if stage.challenge not in LIMITS:
        steps += min(challenge_count(res), tally.target) * (1 if stage.challenge is Challenge.DOTS else 5)
    if stage.challenge is Challenge.CHAIN and not meets_challenge(res):
        span, tile = res.maze.graph().span, res.players[0][2].tile
        steps -= sum(span(tile, at.tile) for _, ghost, at, _ in res.ghosts if ghost.mode is not EATEN) / _STEP
    wanted, shunned = [detour] if detour else _wanted(res), set(_shunned(res))
    return _STEP * steps - (_moves(res, wanted, shunned) if wanted else -_room(res))


def _wanted(res: Resources) -> Collection[Tile]:
    """The tiles to make for next."""
    stage, tally = res[Voyage], res[Tally]
    extras = set(_tiles(res, Key))
    if not meets_challenge(res):
        tags = {Challenge.PEARLS: [PEARL], Challenge.DOTS: ["dot", "pellet"]}.get(stage.challenge, [])
        extras.update(_tagged(res, tags))
    edible = [position.tile for _, ghost, position, _ in res.ghosts if ghost.edible]
    if stage.goal is Goal.CATCH or (
        stage.challenge in (Challenge.CHAIN, Challenge.GHOSTS) and not meets_challenge(res)
    ):
        return edible or _tagged(res, ["pellet"])
    match stage.goal:
        case Goal.CLEAR:
            return extras | {esper.component_for_entity(dot, Position).tile for dot in res.items.needed}
        case Goal.ESCAPE:
            return extras or _tiles(res, Exit)
        case Goal.LEAD:
            school = res.query(Fry, Position)
            waiting = [position.tile for _, fry, position in school if not fry.leader]
            following = sum(bool(fry.leader and not fry.nest) for _, fry, _ in school)
            enough = 3 if meets_challenge(res) or stage.challenge is not Challenge.SCHOOL else tally.target
            return extras or (
                _tiles(res, Nest) if following >= enough or (following and not waiting) else waiting
            )
        case Goal.BOSS if octopuses := res.query(Octopus):
            tips = [octopus.tip for _, octopus in octopuses if octopus.bare_at > res.tick]
            return _tiles(res, WeakSpot) or tips or res.starts
        case Goal.BOSS:
            bosses = [
                position.tile for _, boss, position in res.query(Boss, Position) if boss.act is not Act.HURT
            ]
            return [*_tiles(res, WeakSpot), *_tiles(res, Beacon)] or bosses
        case _:
            return extras


def _shunned(res: Resources) -> Iterator[Tile]:
    challenge, graph = res[Voyage].challenge, res.maze.graph()
    if challenge is Challenge.NO_PELLET:
        yield from _tagged(res, ["pellet"])
    elif challenge is Challenge.QUIET:
        for _, asleep, position in res.query(Asleep, Position):
            yield from map(graph.tile, graph.wave(res.maze.cell(position.tile)).within(asleep.hearing))


def _moves(res: Resources, wanted: Collection[Tile], shunned: set[Tile]) -> int:
    """To the nearest wanted tile, through portals; or, if there is no way just now, as the crow flies."""
    _, _, position, mover = res.players[0]
    graph, portals = res.maze.graph(mover), res.query(Portal, Position)
    twins = {
        graph.cell(*here.tile): graph.cell(*there.tile)
        for _, one, here in portals
        for _, other, there in portals
        if one.channel == other.channel and here is not there
    }
    goals, front = {graph.cell(*tile) for tile in wanted}, {graph.cell(*position.tile)}
    seen, moves = front | {graph.cell(*tile) for tile in shunned}, 0
    while front:
        if not goals.isdisjoint(front):
            return moves
        front = {twins.get(cell + hop, cell + hop) for cell in front for hop in graph.hops[cell]} - seen
        seen |= front
        moves += 1
    return 20 + min(graph.span(position.tile, tile) for tile in wanted)


def _room(res: Resources) -> int:
    span, tile = res.maze.graph().span, res.players[0][2].tile
    return min((span(tile, position.tile) for _, _, position, _ in res.ghosts), default=0)


def _tiles(res: Resources, kind: type) -> list[Tile]:
    return [position.tile for _, (_, position) in esper.get_components(kind, Position)]


def _tagged(res: Resources, tags: list[str]) -> list[Tile]:
    items = esper.get_components(Collectible, Position) if tags else []
    return [position.tile for _, (collectible, position) in items if collectible.tag in tags]


def main(named: list[int]) -> int:
    registry = load_mods()
    old = json.loads(PROOFS.read_text("utf-8")) if PROOFS.exists() else {}
    levels = load_levels("voyage", registry)
    proofs, missing = {level.name: old.get(level.name, {}) for level in levels}, 0
    for number, level in enumerate(levels, 1):
        for difficulty in PROVEN if number in named or not named else ():
            proof = "" if named else proofs[level.name].get(difficulty, "")
            if not all(play(game := start(level, difficulty, registry), proof)):
                proof = proofs[level.name][difficulty] = find(start(level, difficulty, registry))
                play(game := start(level, difficulty, registry), proof)
                PROOFS.write_text(json.dumps(proofs, indent=1) + "\n", "utf-8")
            missing += not proof
            found = f"{game.res[Tally].ticks / 60:.0f} s" if proof else "NOT FOUND"
            print(f"{number:2} {level.name:20} {difficulty:6} {found}", flush=True)
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main([int(number) for number in sys.argv[1:]]))
