"""Numbered games over every mode, stage and odd level, with every finder, bot, element and example mod."""

from functools import cache
from pathlib import Path
from random import Random

from game.bots import BOTS
from game.creatures import CREATURES
from game.errors import ModError
from game.levels import Entry, Level, load_levels
from game.levels.generate import wild_plan
from game.mods import import_mod, load_mods
from game.simulation import Simulation
from resources import DIFFICULTIES, Options, Rules

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted([*ROOT.glob("examples/*.py"), *ROOT.glob("tests/samples/mods/*.py")])
WATCHDOG = Path(__file__).with_name("watchdog.py")
FINDERS = ("", "astar", "wavefront", "greedy", "dead-end", "classic", "pack")
ELEMENTS = ("snowflake", "shield", "star", "portal", "key", "gate", "current-up", "current-left", "sleeper")
ENTRIES = [
    *(Entry(f":{name}") for name in ELEMENTS),
    *(Entry("ghost", fields={"Ghost": {"personality": f":{name}"}}) for name in CREATURES),
]
_module = cache(import_mod)
_LOADED = {}


def play(number, max_ticks=6000, more_mods=()):
    """Returns how many ticks the systems ran. Raises `ModError` at a broken promise."""
    rng = Random(number)
    mods = rng.sample(EXAMPLES, rng.choice([0, 0, 1, 3, len(EXAMPLES)]))
    registry = load_mods(map(_module, [*mods, *more_mods, WATCHDOG]))
    if number % 4 in (0, 2):  # each stage of a pack in its turn
        levels = [level for name in registry.levels for level in _levels(name, registry)]
        levels += load_levels(ROOT / "examples" / "keep.toml", registry) if "siege" in registry.mods else []
        level = rng.choice([each for each in levels if (each.rules.mode == "voyage") == (number % 4 == 2)])
        max_ticks //= 10 if level.size[0] > 60 else 1
    elif number % 4 == 1:
        level = Level(wild_plan(rng.randint(19, 60), rng.randint(19, 60)), builtin=True)
    else:
        level = odd_level(rng, "".join(registry.glyphs))
    options = Options(rng.choice(DIFFICULTIES), rng.choice([1, 1, 2, 4]), FINDERS[number % 11 % len(FINDERS)])
    with Simulation(level, seed=number, options=options, registry=registry) as game:
        name, seats = list(BOTS)[number % len(BOTS)], game.options.players
        between = "reckless" if name == "expert" else name  # four experts take longer than the game does
        bots = [
            registry.bots[between if 0 < seat < seats - 1 else name](number, seat) for seat in range(seats)
        ]
        saved, history = game.snapshot(), []
        while game.steps < max_ticks and not game.over:
            if game.steps % 200 == 0:
                saved, history = game.snapshot(), []
            commands = [bot.command(game) for bot in bots]
            pressed = [(bot.player, name) for bot in bots for name in game.buttons if not rng.randrange(90)]
            game.step(commands, pressed)
            history.append((commands, pressed))
        ending = game.checksum(), game.observe()
        game.restore(saved)
        for inputs in history:
            game.step(*inputs)
        if (game.checksum(), game.observe()) != ending:
            raise ModError("after a rewind, it ends differently")
        return game.res.tick


def _levels(name, registry):
    if name not in _LOADED:
        _LOADED[name] = load_levels(name, registry)
    return _LOADED[name]


def odd_level(rng, glyphs):
    """Noise: open edges, sealed rooms, stray doors, and rules at their extremes."""
    width, height = rng.randint(1, 24), rng.randint(3, 16)
    legend = dict(zip("0123456789", rng.sample(ENTRIES, rng.choice([0, 3, 10])), strict=False))
    mix = (
        "#" * rng.choice([0, 20, 45])
        + "." * 40
        + " " * 15
        + rng.choice(["", "--", "?" * 20])
        + "ooo"
        + glyphs
        + "".join(legend)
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
    return Level(
        tuple("".join(cells[y * width : (y + 1) * width]) for y in range(height)), legend=legend, rules=rules
    )
