"""Achievements. Each invites a way to play that a player might not try otherwise."""

from collections.abc import Callable
from typing import Final, NamedTuple

from components import TICKS_PER_SECOND, Look
from game.progress import daily
from game.progress.bestiary import SEA_LIFE
from game.progress.stats import Stats
from game.progress.voyage import ZONE_LENGTH, VoyageStage
from game.storage.progress import Progress
from resources import Options


class Facts(NamedTuple):
    """A ranked game of a built-in level, as it stands."""

    level: str
    mode: str
    options: Options
    stats: Stats
    won: bool
    progress: Progress
    """With what this game has earned so far."""
    voyage_stage: VoyageStage | None = None
    dive: daily.DailyDive | None = None

    @property
    def in_rounds(self) -> bool:
        return self.mode == "default"

    @property
    def just_cleared(self) -> bool:
        return self.in_rounds and self.stats.round.ticks > 0


class Achievement(NamedTuple):
    key: str
    name: str
    asks: str
    icon: Look
    is_earned: Callable[[Facts], bool]


def _beat_a_boss(facts: Facts) -> bool:
    return bool(facts.voyage_stage and facts.won and facts.voyage_stage.info.is_boss)


def _perfect_zone(facts: Facts) -> bool:
    if not (facts.voyage_stage and facts.won):
        return False
    first = facts.voyage_stage.place - facts.voyage_stage.place % ZONE_LENGTH
    zone = facts.voyage_stage.campaign.records(facts.progress)[first : first + ZONE_LENGTH]
    return all(all(record.stars) for record in zone)


def _first_try(facts: Facts) -> bool:
    record = facts.dive and facts.progress.dives.get(facts.dive.date)
    return bool(record and facts.won and record.tries == 1)


def _level_wins(facts: Facts) -> int:
    return sum(name.startswith("won ") for name in facts.progress.totals)


ACHIEVEMENTS: Final = (
    Achievement("boss", "Bigger fish", "Beat a boss in the voyage.", Look("hermit", "orange"), _beat_a_boss),
    Achievement(
        "zone", "Constellation", "Earn every star in one zone.", Look("star", "yellow"), _perfect_zone
    ),
    Achievement(
        "bottom",
        "Rock bottom",
        "Finish the last stage of the voyage.",
        Look("leviathan", "mint"),
        lambda f: bool(f.voyage_stage and f.won and not f.voyage_stage.following),
    ),
    Achievement(
        "chain",
        "Full house",
        "Eat four ghosts on one pellet.",
        Look("pellet", "cream"),
        lambda f: f.mode != "frenzy" and f.stats.chain >= 4,
    ),
    Achievement(
        "last-second",
        "Last gasp",
        "Eat a ghost in a pellet's last second.",
        Look("clock", "red"),
        lambda f: f.in_rounds and f.stats.last_second_catch,
    ),
    Achievement(
        "glutton",
        "Glutton",
        "Eat twelve ghosts in one round of Remix.",
        Look("ghost", "white"),
        lambda f: f.level == "Remix" and f.stats.round.ghosts >= 12,
    ),
    Achievement(
        "pacifist",
        "Vegetarian",
        "Clear a round unharmed, eating no ghost.",
        Look("kiwi", "white"),
        lambda f: f.just_cleared and not (f.stats.round.ghosts or f.stats.round.deaths),
    ),
    Achievement(
        "dessert",
        "Dessert last",
        "Clear a round, eating the pellets last.",
        Look("cherry", "red"),
        lambda f: f.just_cleared and f.stats.round.pellets > 0 and not f.stats.round.dots_after_pellet,
    ),
    Achievement(
        "quick",
        "Quick lap",
        "Clear a round of Remix within a minute.",
        Look("fin", "cyan"),
        lambda f: f.level == "Remix" and 0 < f.stats.round.ticks <= 60 * TICKS_PER_SECOND,
    ),
    Achievement(
        "streak",
        "Unbroken",
        "Eat 150 dots without a break.",
        Look("magnet", "red"),
        lambda f: f.in_rounds and f.stats.streak >= 150,
    ),
    Achievement(
        "untouched",
        "Not a scratch",
        "Clear three rounds in a row unharmed.",
        Look("shield", "blue"),
        lambda f: f.in_rounds and f.stats.cleared_unharmed >= 3,
    ),
    Achievement(
        "hard",
        "Under pressure",
        "Clear three rounds on hard.",
        Look("vent-hot", "orange"),
        lambda f: f.in_rounds and f.options.difficulty == "hard" and f.stats.cleared >= 3,
    ),
    Achievement(
        "together",
        "Buddy system",
        "Clear a round with a second player.",
        Look("heart", "pink"),
        lambda f: f.just_cleared and f.options.players > 1,
    ),
    Achievement(
        "tour",
        "Beachcomber",
        "Win four of the built-in levels.",
        Look("shell", "pink"),
        lambda f: _level_wins(f) >= 4,
    ),
    Achievement(
        "train",
        "Express train",
        "Eat a chain of 30 in Frenzy.",
        Look("bolt", "yellow"),
        lambda f: f.mode == "frenzy" and f.stats.chain >= 30,
    ),
    Achievement(
        "no-flash",
        "Cool head",
        "Eat 50 in Frenzy before a flash or a death.",
        Look("snowflake", "cyan"),
        lambda f: f.mode == "frenzy" and f.stats.ghosts >= 50 and not (f.stats.presses or f.stats.deaths),
    ),
    Achievement(
        "silent",
        "Silent running",
        "Dive 1,000 m in Abyss without a ping.",
        Look("sonar", "violet"),
        lambda f: f.stats.depth >= 1000 and not f.stats.presses,
    ),
    Achievement(
        "naturalist",
        "Naturalist",
        "Meet all nine kinds of sea life.",
        Look("jelly", "pink"),
        lambda f: all(beast.key in f.progress.met for beast in SEA_LIFE),
    ),
    Achievement(
        "haunt",
        "Top of the food chain",
        "Win a Haunt of four.",
        Look("trophy", "yellow"),
        lambda f: f.mode == "haunt" and f.won and f.options.players == 4,
    ),
    Achievement(
        "first-try", "Sight unseen", "Win a daily dive at the first try.", Look("pearl", "white"), _first_try
    ),
    Achievement(
        "week",
        "Turn of the tide",
        "Make the daily dive seven days running.",
        Look("moon", "cream"),
        lambda f: bool(f.dive and daily.streak(f.progress.dives, f.dive.date) >= 7),
    ),
)


def newly_earned(facts: Facts) -> list[Achievement]:
    earned = facts.progress.achievements
    return [each for each in ACHIEVEMENTS if each.key not in earned and each.is_earned(facts)]
