"""The default game: clear each round of each level in turn, until the lives run out.

ready -> playing -> dying -> ready, or over
            `-----> cleared -> ready in the next round, or over
"""

from typing import ClassVar, cast

import esper

from components import STAGE_STEPS, Expires, Ghost, Mover, Player, Respawned, RoundBegan, Stage, StageChanged
from components.looks import ZONES as ZONES
from components.rescue import Partner
from game.errors import GameError
from game.levels.building import build_maze, place_items, renew_resources
from game.levels.playlist import Playlist, level_of_round
from game.levels.starts import starts_for
from game.mods import Registry
from resources import Resources
from resources.state import Life, Placement


class GameMode:
    """What happens between ticks. A mode overrides what it does differently, and keeps no state here."""

    versus_seats: ClassVar[int] = 0
    """Above 0, the seats play against each other, the highest score wins, and bots fill up to this many."""

    def __init__(self, playlist: Playlist) -> None:
        self.playlist = playlist

    def begin_game(self, res: Resources) -> None:
        options, first = res.options, self.playlist.levels[0].rules
        own_last = sum(self._rounds_of_each()) if len(self.playlist.levels) > 1 else first.rounds or 0
        res.round, res.lives = options.round, first.lives
        res.last_round = options.round + options.rounds - 1 if options.rounds else own_last
        if 0 < res.last_round < res.round:
            raise GameError(f"there is no round {res.round}; the last is {res.last_round}")
        renew_resources(res, "game")
        self._go_to_round(res)

    def begin_round(self, res: Resources) -> None:
        """Build everything anew, from level number `res.level`."""
        build_maze(res, self.playlist.round_map(res.level, res.round))
        if not res.theme and not res.rules.rounds:  # an endless game descends through the zones
            res.theme = ZONES[(res.round - 1) % len(ZONES)]
        self.begin_life(res)
        res.opening = (RoundBegan(res.round),)
        self.enter(res, Stage.READY)

    def begin_life(self, res: Resources) -> None:
        """Make the actors. One that has left the round stays away, unless it is a player."""
        res.life, res.contacts, res.placed, res.queued = Life(), set(), {}, ()
        renew_resources(res, "life")
        # All are made, so that the rest get the same personalities as before.
        entities: list[int | None] = [res.spawn(prefab, tile) for prefab, tile in self.actors(res)]
        for number, (entity, before) in enumerate(zip(entities, res.actors, strict=False)):
            if entity and before is None and not esper.has_component(entity, Player):
                res.remove(entity)
                entities[number] = None
        res.actors = tuple(entities)
        if res.options.players > 1 and self._allows_rescue(res):
            for entity, *_ in res.players:
                esper.add_component(entity, Partner())

    def actors(self, res: Resources) -> list[Placement]:
        """What to spawn, and where: a player for each seat, the ghosts outside a house, then the rest."""
        made = self.playlist.round_map(res.level, res.round)
        players = starts_for(made, res.options.players)
        ghosts = sorted(made.ghosts, key=lambda ghost: res.maze.cell(ghost[1]) in res.layout.house)
        others = [
            (prefab, tile) for prefab, tile in made.actors if not (prefab.get(Player) or prefab.get(Ghost))
        ]
        return [*players, *ghosts, *others]

    def after_death(self, res: Resources) -> None:
        """The items stay as they are, but for those that expire."""
        if res.lives <= 0:
            res.lose()
            return
        res.actors = tuple([entity if entity and res.exists(entity) else None for entity in res.actors])
        for entity, _ in (*res.query(Mover), *res.query(Expires)):
            res.remove(entity)
        self.begin_life(res)
        res.opening = (Respawned(),)
        self.enter(res, Stage.READY)

    def after_clear(self, res: Resources) -> None:
        if res.round == res.last_round:
            res.win()
        else:
            res.round += 1
            self._go_to_round(res)

    def enter(self, res: Resources, stage: Stage) -> None:
        """Begin a stage. Play is frozen for `res.freeze` steps, and then `stage_ended` is called."""
        res.stage, res.freeze = stage, STAGE_STEPS.get(stage, 0)
        if stage is Stage.CLEARED and res.round != res.last_round:
            self.playlist.prepare(self._level_of(res.round + 1), res.round + 1)
        res.events.emit(StageChanged(stage, stage is Stage.OVER and res.outcome == "won"))

    def while_frozen(self, res: Resources) -> None:
        """Called in each step in which no system runs."""
        if res.unplaced:
            place_items(res, self.playlist.round_map(res.level, res.round), res.freeze)

    def stage_ended(self, res: Resources) -> None:
        if res.stage is Stage.READY:
            self.enter(res, Stage.PLAYING)
        elif res.stage is Stage.DYING:
            self.after_death(res)
        elif res.stage is Stage.CLEARED:
            self.after_clear(res)

    def _allows_rescue(self, res: Resources) -> bool:
        return {"lives", "rescue"} <= set(cast(Registry, res.catalog).systems_in(res.mode))

    def _go_to_round(self, res: Resources) -> None:
        """Each level of a pack begins in its own mode."""
        res.level = self._level_of(res.round)
        level = self.playlist.levels[res.level]
        res.mode = level.mode
        res.catalog.modes[res.mode].script(self.playlist).begin_round(res)

    def _level_of(self, round_: int) -> int:
        return level_of_round([level.rules for level in self.playlist.levels], round_)

    def _rounds_of_each(self) -> list[int]:
        return [level.rules.rounds or 1 for level in self.playlist.levels]
