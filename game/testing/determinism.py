"""Checks that a mod keeps to the rules on which replays and rewind depend."""

from collections.abc import Sequence
from random import Random

import esper

from components import Command
from game.bots.bot import presses_of
from game.mods import load_mods
from game.simulation import LevelChoice, Presses, Simulation
from game.testing.world import ModChoice
from resources import Options

_PRESS_EVERY = 40
"""Ticks, on average."""
_MOST_REWINDS = 6
"""A small level has many frozen steps for each tick, and so many snapshots. Each is played to the end."""


def assert_deterministic(
    *mods: ModChoice,
    level: LevelChoice = "remix",
    ticks: int = 3000,
    seed: int = 0,
    bot: str = "reckless",
    players: int = 1,
    buttons: Sequence[str] | None = None,
) -> None:
    """Fail unless a game with these mods is the same when played again, and when rewound and played on.

    Each seat presses the `buttons` now and then; all that the game has, unless you name some.
    """
    registry, before, rng = load_mods(mods), esper.current_world, Random(seed)
    bots = [registry.bots[bot](seed, seat) for seat in range(players)]
    history: list[tuple[list[Command], Presses, object]] = []
    snapshots = []

    def start() -> Simulation:
        return Simulation(level, seed=seed, options=Options(players=players), registry=registry)

    def state(simulation: Simulation) -> object:
        return simulation.observe(), simulation.steps % 20 == 0 and simulation.checksum()

    def repeat(simulation: Simulation, how: str, advice: str) -> None:
        for commands, pressed, expected in history[simulation.steps :]:
            simulation.step(commands, pressed)
            if state(simulation) != expected:
                raise AssertionError(f"{how}, the game differs at tick {simulation.steps}: {advice}")

    try:
        with start() as first, start() as second:
            first.activate()
            first.schedule.set_timed(True)  # which shows the systems that have run
            while first.res.tick < ticks and not first.over:
                commands = [each.command(first) for each in bots]
                names = first.buttons if buttons is None else buttons
                pressed = [press for each in bots for press in presses_of(each, each.player, first)]
                pressed += [
                    (seat, name)
                    for seat in range(players)
                    for name in names
                    if not rng.randrange(_PRESS_EVERY)
                ]
                first.step(commands, pressed)
                history.append((commands, pressed, state(first)))
                if first.steps % (ticks // 4 + 1) == 1:
                    snapshots.append(first.snapshot())
            own = [name for name in registry.systems if ":" in name]
            if own and set(own).isdisjoint(first.schedule.timings or ()):
                raise AssertionError(f"none of {', '.join(own)} ran; give a level that uses the mod")
            repeat(
                second, "played again", "take chance from res.rng and time from res.tick, and keep no globals"
            )
            for saved in snapshots[:: 1 + len(snapshots) // _MOST_REWINDS]:
                first.restore(saved)
                repeat(first, "after a rewind", "keep state in components or mod.resource, and use res.query")
    finally:
        esper.switch_world(before if before in esper.list_worlds() else "default")
