"""Whether memory stays flat over many rounds and restarts."""

import gc
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import Row
from benchmarks.window.player import Player
from benchmarks.window.processes import print_rows
from components import LEFT
from game.levels import load_levels


def _memory() -> Iterator[Row]:
    import pyglet

    player = Player()
    window = player.window
    player.begin(load_levels("remix", window.registry))

    def held() -> tuple[float, int, int]:
        """Megabytes, textures and sound players."""
        gc.unfreeze()
        gc.collect()
        window.ctx.gc()
        resident = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1000
        made, freed = window.ctx.stats.texture
        return resident, made - freed, sum(type(each) in voices for each in gc.get_objects())

    def restart() -> None:
        player.frame(window.top.restart)
        for _ in range(200):
            player.skip(LEFT)
        player.frame()

    voices = {pyglet.media.Player, *pyglet.media.Player.__subclasses__()}
    for name, again in ("rounds", lambda: player.next_round(ticks=40)), ("restarts", restart):
        readings = []
        for count in 20, 100:  # the first 20 fill the caches
            for _ in range(count):
                again()
            readings.append(held())
        megabytes, textures, players = (after - before for before, after in zip(*readings, strict=True))
        text = f"{megabytes:+.1f} MB on {readings[0][0]:.0f}, {textures:+} textures, {players:+} players"
        flat = megabytes < 0.02 * readings[0][0] and textures <= 0 and players <= 0
        yield Row(f"Memory over 100 {name}", text, "flat (under 2%)", flat)


if __name__ == "__main__":
    print_rows(_memory())
