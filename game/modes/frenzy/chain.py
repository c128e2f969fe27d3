"""Who is harmless, and what a ghost pays: more for each one in the chain, with no cap."""

from typing import Final

import esper

from components import EATEN, Asleep, Defeated, Ghost, GhostEaten, Player
from game.modes.frenzy.settings import Frenzy
from game.modes.frenzy.state import Brushed, Flashes, Follower, FrenzyState, Thrown
from resources import Resources

CHAIN_FOR_FLASH: Final = 20
"""Each time a chain has grown by this many, a spent flash comes back."""


class ChainSystem(esper.Processor):
    """Takes the contacts that cost no life away from ghost state, which judges the rest."""

    def process(self, res: Resources) -> None:
        eaten = set()
        for pair in sorted(res.contacts):
            for player, entity in pair, pair[::-1]:
                ghost = esper.try_component(entity, Ghost)
                if not ghost or ghost.mode is EATEN or not esper.has_component(player, Player):
                    continue
                if ghost.edible and entity not in eaten:
                    eaten.add(entity)
                    _eat(res, player, entity)
                elif is_harmless(entity):
                    res.events.emit(Brushed(player, entity))
                elif not ghost.edible:
                    continue
                res.contacts.discard(pair)


class VanishSystem(esper.Processor):
    """A sleeper or a follower that is eaten is gone for good."""

    wakes_on = (GhostEaten,)

    def process(self, res: Resources) -> None:
        for eaten in res.events.of(GhostEaten):
            if esper.has_component(eaten.ghost, Follower) or esper.has_component(eaten.ghost, Asleep):
                res.remove(eaten.ghost)


class BrushSystem(esper.Processor):
    """Puts back the harmless contacts, so that collision still watches them when the ghost turns deadly."""

    wakes_on = (Brushed,)

    def process(self, res: Resources) -> None:
        for brushed in res.events.of(Brushed):
            res.contacts.add((min(brushed.player, brushed.ghost), max(brushed.player, brushed.ghost)))


def is_harmless(ghost: int) -> bool:
    follower = esper.try_component(ghost, Follower)
    if follower and not follower.joined:
        return True
    return esper.has_component(ghost, Asleep) or esper.has_component(ghost, Thrown)


def _eat(res: Resources, player: int, ghost: int) -> None:
    life, state, frenzy = res.life, res[FrenzyState], res[Frenzy]
    life.chain += 1
    state.best_chain = max(state.best_chain, life.chain)
    res.events.emit(Defeated(ghost, player, life.chain * frenzy.chain_points))
    if life.chain % CHAIN_FOR_FLASH == 0 and (flashes := esper.try_component(player, Flashes)):
        flashes.left = min(flashes.left + 1, frenzy.flashes)
