"""A pack as a voyage: its stages, and which of them are open."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from components import BOSS_SHAPES, Look
from game.levels import Level, load_levels
from game.modes.voyage import StageInfo, stage_info
from game.modes.voyage.editions import EDITIONS
from game.mods import Registry, load_mods
from game.progress.bestiary import ENTRIES
from game.progress.unlocks import BUILT_IN
from game.storage.progress import Progress, StageRecord
from game.storage.tables import level_id

ZONE_LENGTH: Final = 5
LOSSES_TO_SKIP: Final = 3
SEED: Final = 0
"""A stage is the same at every try."""


class Campaign:
    def __init__(self, title: str, levels: Sequence[Level], registry: Registry) -> None:
        """A user's stage is known by its contents, as in the score tables."""
        self.title, self.levels, self.registry = title, levels, registry
        self.keys: list[str] = []
        seen = Counter[str]()
        for level in levels:
            key = BUILT_IN + level.name if level.builtin else level_id(level)
            self.keys.append(f"{key} {seen[key] + 1}" if seen[key] else key)
            seen[key] += 1
        self._infos: dict[int, StageInfo] = {}

    @classmethod
    def built_in(cls) -> "Campaign":
        """With no mod, so that having one switched on costs no stars."""
        registry = load_mods()
        return cls("The voyage", load_levels(registry.levels["voyage"], registry), registry)

    @property
    def is_built_in(self) -> bool:
        return self.levels[0].builtin

    def info(self, index: int) -> StageInfo:
        """Raises `LevelError` if that level is broken."""
        if index not in self._infos:
            self._infos[index] = stage_info(self.levels[index], self.registry)
        return self._infos[index]

    def records(self, progress: Progress) -> list[StageRecord]:
        return [self.record(index, progress) for index in range(len(self.keys))]

    def record(self, index: int, progress: Progress) -> StageRecord:
        """With the stars of any edition of the stage, but only the bests of this one."""
        record = progress.stages.get(self.keys[index], StageRecord())
        bests = progress.stages.get(self.bests_key(index), StageRecord())
        return replace(record, score=bests.score, ticks=bests.ticks)

    def bests_key(self, index: int) -> str:
        level, key = self.levels[index], self.keys[index]
        return f"{key} #{EDITIONS[level.name]}" if level.builtin and level.name in EDITIONS else key

    def stars(self, progress: Progress) -> int:
        return sum(sum(record.stars) for record in self.records(progress))

    def passed(self, progress: Progress) -> int:
        """How many lie above the first that is still to do. Editing an earlier one never closes a later."""
        records = enumerate(self.records(progress), 1)
        return max((number for number, each in records if each.finished or each.skipped), default=0)

    def deepest(self, progress: Progress) -> int:
        """The last stage that is open."""
        return min(self.passed(progress), len(self.levels) - 1)

    def suggested(self, progress: Progress) -> int:
        """The next to play: the deepest, or after the end the first that is unfinished or short of a star."""
        if self.passed(progress) < len(self.levels):
            return self.deepest(progress)
        records = self.records(progress)
        return min(range(len(records)), key=lambda n: (records[n].finished, all(records[n].stars)))

    def may_skip(self, index: int, progress: Progress) -> bool:
        is_in_the_way = index == self.passed(progress) < len(self.levels) - 1
        return is_in_the_way and self.records(progress)[index].losses >= LOSSES_TO_SKIP

    def skipping(self, index: int) -> Progress:
        return Progress(stages={self.keys[index]: StageRecord(skipped=True)})


class VoyageStage(NamedTuple):
    """One stage of a campaign."""

    campaign: Campaign
    place: int
    """From 0."""

    @property
    def key(self) -> str:
        return self.campaign.keys[self.place]

    def record(self, progress: Progress) -> StageRecord:
        return self.campaign.record(self.place, progress)

    def earning(self, record: StageRecord) -> Progress:
        """What to store for one try."""
        bests = {self.campaign.bests_key(self.place): StageRecord(score=record.score, ticks=record.ticks)}
        rest = {self.key: replace(record, score=0, ticks=0)}
        return Progress(stages=rest) | Progress(stages=bests if record.ticks else {})

    @property
    def info(self) -> StageInfo:
        return self.campaign.info(self.place)

    @property
    def boss(self) -> Look | None:
        """The look of the built-in boss that its legend names, if any."""
        names = (entry.prefab.removeprefix(":") for entry in self.campaign.levels[self.place].legend.values())
        return next((ENTRIES[name].look for name in names if name in BOSS_SHAPES), None)

    @property
    def following(self) -> "VoyageStage | None":
        return VoyageStage(self.campaign, self.place + 1) if self.campaign.levels[self.place + 1 :] else None
