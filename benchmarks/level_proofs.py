"""Records the expert winning each built-in level that has an end, for the tests to play without it.

python -m benchmarks.level_proofs
"""

import json
import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Final

from benchmarks.difficulty import LEVELS
from components import DIRECTIONS, Command
from game.bots import BOTS
from game.levels import load_levels
from game.mods import load_mods
from game.simulation import Simulation

PROOFS: Final = Path(__file__).parent.parent / "tests/samples/level-proofs.json"
_COMMANDS: Final[dict[str, Command]] = {".": None} | {way.name[0]: way for way in DIRECTIONS}
_SEEDS: Final = range(3)


def play(level: str, seed: int, commands: str) -> str | None:
    """The outcome. `.120L3U1` presses nothing for 120 steps, left for three and up for one."""
    with Simulation(level, seed=seed) as game:
        for letter, count in re.findall(r"(\D)(\d+)", commands):
            for _ in range(int(count)):
                game.step([_COMMANDS[letter]])
        return game.outcome


def find(level: str) -> dict[str, object]:
    for seed in _SEEDS:
        with Simulation(level, seed=seed) as game:
            bot, letters = BOTS["expert"](seed), []
            while not game.over:
                game.step([command := bot.command(game)])
                letters.append(command.name[0] if command else ".")
            if game.outcome == "won":
                runs = ((letter, len(list(run))) for letter, run in groupby(letters))
                return {"seed": seed, "commands": "".join(f"{letter}{count}" for letter, count in runs)}
    sys.exit(f"The expert won none of {len(_SEEDS)} games of {level}.")


if __name__ == "__main__":
    registry = load_mods()
    proofs = {name: find(name) for name in LEVELS if load_levels(name, registry)[0].rules.rounds}
    PROOFS.write_text(json.dumps(proofs, indent=1) + "\n", encoding="utf-8")
