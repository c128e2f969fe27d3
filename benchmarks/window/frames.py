"""Frames of each mode. Frames a second are by the clock, with the renderer's work and no vertical sync."""

from collections.abc import Iterator
from statistics import median

from benchmarks.common import Row, percentile
from benchmarks.window.player import Player, spread
from benchmarks.window.processes import print_rows
from game.levels import load_levels


def _frames() -> Iterator[Row]:
    player = Player()
    from game.ui.draw.quality import Quality

    registry = player.window.registry
    modes = [(name, f"`{name}`", 1800) for name in ("frenzy", "abyss", "haunt") if name in registry.levels]
    for name, work, steps in ("remix", "the default game", 3600), *modes, ("swarm", "`swarm`", 900):
        player.begin(load_levels(name, registry))
        times, seconds = player.watch("expert", steps)
        assert player.window.top.session.picture.score > 0, "the game was not played"
        target = ("at most 2 ms", percentile(times, 0.99) <= 2) if name != "swarm" else ()
        yield Row(f"A frame of {work}, update and draw", spread(times), *target)
        rate = 1 / median(seconds)
        yield Row(f"Frames a second of {work}, with every effect", f"{rate:.0f}", "60", rate >= 60)
    for quality in Quality.LEAN, Quality.PLAIN:
        player.begin(load_levels("swarm", registry))
        player.window.top.view.quality = quality
        rate = 1 / median(player.watch("expert", 400)[1])
        yield Row(f"Frames a second of `swarm`, shed to {quality.name.lower()}", f"{rate:.0f}")


if __name__ == "__main__":
    print_rows(_frames())
