"""Tabular Q-learning on a small level, with no library but Gymnasium. Run it as a program."""

import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

import gymnasium

from game.gym import PLANES

ME, GHOST, DOT = (PLANES.index(name) for name in ("me", "ghost", "dot"))


def play(env, table, rng, explore, learn):
    """One episode. Returns whether it was won."""
    observation, info = env.reset()
    done = False
    while not done:
        values = table[observation[[ME, GHOST, DOT]].tobytes()]
        action = rng.randrange(4) if rng.random() < explore else values.index(max(values))
        observation, reward, over, cut, info = env.step(1 + action)
        done = over or cut
        later = (
            (100 if info["won"] else -100) if over else max(table[observation[[ME, GHOST, DOT]].tobytes()])
        )
        values[action] += learn * (reward - 1 + 0.95 * later - values[action])
    return info["won"]


def train(episodes):
    """The share of games won by random play, and then by what was learnt."""
    level = Path(__file__).with_name("pond.toml")
    env = gymnasium.make("game.gym:Mazechase-v0", level=level, ticks=8, max_episode_steps=100)
    table, rng = defaultdict(lambda: [0.0] * 4), random.Random(0)
    env.reset(seed=0)
    before = mean(play(env, table, rng, explore=1, learn=0) for _ in range(100))
    for episode in range(episodes):
        play(env, table, rng, explore=0.2 * (1 - episode / episodes), learn=0.4)
    return before, mean(play(env, table, rng, explore=0, learn=0) for _ in range(100))


if __name__ == "__main__":
    before, after = train(int(sys.argv[1]) if sys.argv[1:] else 3000)
    print(f"Random play wins {before:.0%} of games, and the learnt policy {after:.0%}.")
