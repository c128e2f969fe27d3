"""Numbered games over built-in, generated and odd levels, with every finder, bot and example mod."""

from functools import cache
from pathlib import Path
from random import Random

from game.bots import BOTS
from game.levels import Level, load_levels
from game.levels.generate import wild_plan
from game.mods import import_mod, load_mods
from game.play.batch import Batch
from resources import DIFFICULTIES, Options, Rules

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted([*ROOT.glob("examples/*.py"), *ROOT.glob("tests/samples/mods/*.py")])
WATCHDOG = Path(__file__).with_name("watchdog.py")
FINDERS = ("", "astar", "wavefront", "greedy", "dead-end", "classic")
_module = cache(import_mod)


def play(number, max_ticks=6000, more_mods=()):
    """Returns how many ticks the systems ran. Raises `ModError` at a broken promise."""
    rng = Random(number)
    mods = rng.sample(EXAMPLES, rng.choice([0, 0, 1, 3, len(EXAMPLES)]))
    registry = load_mods(map(_module, [*mods, *more_mods, WATCHDOG]))
    if number % 4 == 0:
        levels = load_levels(rng.choice(list(registry.levels)), registry)
        max_ticks //= 10 if levels[0].size[0] > 60 else 1
    elif number % 4 == 1:
        levels = [Level(wild_plan(rng.randint(19, 60), rng.randint(19, 60)), builtin=True)]
    else:
        levels = [odd_level(rng, "".join(registry.glyphs))]
    options = Options(rng.choice(DIFFICULTIES), rng.choice([1, 1, 2, 4]), FINDERS[number % 7 % 6])
    batch = Batch(levels, options, list(BOTS)[number % len(BOTS)], max_ticks)
    with batch.start(number, registry) as simulation:
        batch.finish(simulation)
        return simulation.res.tick


def odd_level(rng, glyphs):
    """Noise: open edges, sealed rooms, stray doors, and rules at their extremes."""
    width, height = rng.randint(1, 24), rng.randint(3, 16)
    mix = (
        "#" * rng.choice([0, 20, 45])
        + "." * 40
        + " " * 15
        + rng.choice(["", "--", "?" * 20])
        + "ooo"
        + glyphs
    )
    cells = rng.choices(mix, k=width * height)
    for cell, glyph in zip(rng.sample(range(len(cells)), 3), "P.G", strict=True):
        cells[cell] = glyph

    def speed():
        return rng.choice([None, None, 1, 320, rng.randint(1, 320)])

    switches = ("scatter", "ghosts_return", "ghosts_reverse", "wrap", "eating_slows")
    rules = Rules(
        lives=rng.choice([1, 3, 30]),
        flee_seconds=rng.choice([None, 0, 0.1, 20, float("inf")]),
        catch_pause=rng.choice([0, 30]),
        **{f"{name}_speed": speed() for name in ("player", "hunt", "ghost", "flee", "tunnel")},
        **{name: rng.random() < 0.7 for name in switches},
    )
    return Level(tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height)), rules=rules)
