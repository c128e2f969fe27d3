"""Builds a round from a draft, and rebuilds its actors after a death."""

from dataclasses import dataclass, field

import esper

from components import Expires, Ghost, Player
from game.levels.round_map import Placement, RoundMap
from game.mods.registry import Lifetime, Registry
from resources import Resources
from resources.layout import Layout
from resources.pace import pace_for
from resources.roster import Roster
from resources.state import Life


@dataclass
class Cast:
    """The level's actors, in the order in which they are made."""

    parts: list[Placement]
    entities: list[int | None] = field(default_factory=list)
    """Who plays each part; None for one that has left the round for good."""


def build_round(res: Resources, made: RoundMap, registry: Registry) -> Cast:
    esper.clear_database()
    res.rules, res.maze = made.resolved.rules, made.maze()
    res.layout = Layout(res.maze, [tile for _, tile in made.starts])
    res.roster = Roster(res.maze.width)
    for prefab, tiles in made.items:
        res.roster.create(prefab, tiles)
    res.roster.new_items.clear()
    res.dots_total, res.deaths, res.fruit_shown = res.dots_left, 0, 0
    res.pace = pace_for(res.round, res.options.difficulty, res.rules, res.dots_total)
    renew_states(res, registry, "round")

    starts = made.starts
    players = [starts[min(index, len(starts) - 1)] for index in range(res.options.players)] if starts else []
    ghosts = sorted(made.ghosts, key=lambda ghost: res.maze.cell(ghost[1]) in res.layout.house)
    others = [actor for actor in made.actors if not actor[0].get(Player) and not actor[0].get(Ghost)]
    cast = Cast([*players, *ghosts, *others])
    cast.entities = list(_enter(res, cast, registry))
    return cast


def rebuild_actors(res: Resources, cast: Cast, registry: Registry) -> None:
    """The items stay as they are, bar those that expire."""
    gone = [entity is None or not esper.entity_exists(entity) for entity in cast.entities]
    for leaving in [row[0] for row in res.roster.movers] + [row[0] for row in res.query(Expires)]:
        res.remove(leaving)
    res.roster.settle()
    # Those that have gone are made and then removed, so that the rest are dealt the same parts as before.
    cast.entities = list(_enter(res, cast, registry))
    for index, entity in enumerate(cast.entities):
        if entity and gone[index] and not esper.has_component(entity, Player):
            res.remove(entity)
            cast.entities[index] = None
    res.roster.settle()


def renew_states(res: Resources, registry: Registry, lifetime: Lifetime) -> None:
    res.states |= {state: state() for state, lasts in registry.states.items() if lasts == lifetime}


def _enter(res: Resources, cast: Cast, registry: Registry) -> list[int]:
    res.life, res.contacts = Life(), set()
    renew_states(res, registry, "life")
    return [res.spawn(prefab, tile) for prefab, tile in cast.parts]
