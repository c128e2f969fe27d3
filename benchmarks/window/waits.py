"""What a player waits for: a level, a rewind, a new round, a seek and a GIF."""

import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.common import Row
from benchmarks.window.player import SEED, Player, commands_of, spread
from benchmarks.window.processes import print_rows
from game.levels import Level
from game.levels.generate import wild_plan
from resources import Rules


def _waits(size: str) -> Iterator[Row]:
    """On a maze that is made anew each round, in practice mode."""
    player = Player()
    from game.ui.screens.replay import ReplayScreen

    window = player.window
    levels = [Level(wild_plan(*map(int, size.split("x"))), name=size, rules=Rules(lives=99))]
    commands = commands_of(levels, "reckless", 900)

    def row(work: str, milliseconds: float) -> Row:
        return Row(f"{work}, {size}", f"{milliseconds:,.{0 if milliseconds >= 10 else 1}f} ms")

    yield row("First frame of a level", player.begin(levels, practice=True))
    session = window.top.session
    for way in commands[:600]:
        player.skip(way)
    window.top.game.switch_xray(True)  # its key would first ask whether to give up the score
    yield Row(f"A frame with the X-ray, {size}", spread(player.play(commands[600:])))
    assert session.picture.step > 800, "the game was not played"
    player.key("X")
    step = session.picture.step
    player.key("R", "press")
    yield Row(f"A frame of rewind, {size}", spread(player.frames(100)))
    assert session.picture.step <= step - 150
    yield row("Playing on after a rewind", player.frame(lambda: player.key("R", "release")))
    yield row("Slowest frame of a round change", max(player.next_round()))

    window.replace(viewer := ReplayScreen(window, replay := session.replay()))
    steps = Random(SEED).sample(range(len(replay)), 40)
    seeks = [player.frame(lambda step=step: viewer.timeline.move_to(step), ticks=0) for step in steps]
    yield Row(f"A seek in a replay, {size}", f"{median(seeks):.1f} ms; slowest {max(seeks):.0f} ms")

    viewer.timeline.move_to(0)
    player.key("G")
    began = perf_counter()
    player.key("ENTER")
    while viewer.dialog.title != "Saved":
        player.frame()
    yield Row(f"Ten seconds of GIF from the viewer, by the clock, {size}", f"{perf_counter() - began:.1f} s")


if __name__ == "__main__":
    print_rows(_waits(sys.argv[1]))
