"""Builds a round's maze and items in the current esper world."""

import esper

from game.errors import GameError
from game.levels.fields import FieldError, plain_key, settable_fields, with_values
from game.levels.round_map import RoundMap
from resources import Resources
from resources.catalog import Lifetime
from resources.items import Items
from resources.layout import Layout
from resources.pace import pace_for


def build_maze(res: Resources, made: RoundMap) -> None:
    """Everything but the actors."""
    esper.clear_database()
    res.rules, res.maze, res.items = made.resolved.rules, made.maze(), Items()
    res.theme, res.origin, res.actors = res.rules.theme, None, ()
    res.starts = tuple([tile for _, tile in made.starts])
    res.layout = Layout(res.maze, res.starts)
    for prefab, tiles in made.items:
        res.items.scatter(prefab, tiles)
    res.items.appeared.clear()
    res.dots_total, res.deaths, res.fruit_shown = res.dots_left, 0, 0
    res.pace = pace_for(res.round, res.options.difficulty, res.rules, res.dots_total)
    renew_resources(res, "round")
    for mod, kind in res.catalog.settings.items():
        res.states[kind] = with_values(_players_settings(res, mod, kind), made.resolved.settings.get(mod, {}))


def renew_resources(res: Resources, lifetime: Lifetime) -> None:
    res.states |= {kind: kind() for kind, lasts in res.catalog.resources.items() if lasts == lifetime}


def _players_settings(res: Resources, mod: str, kind: type) -> object:
    """A value for a field that the mod no longer has is passed over."""
    tables = [values for name, values in res.options.settings.items() if plain_key(name) == plain_key(mod)]
    known = set(map(plain_key, settable_fields(kind)))
    try:
        return with_values(
            kind(), {key: each[key] for each in tables for key in each if plain_key(key) in known}
        )
    except FieldError as error:
        raise GameError(f"your settings for the mod '{mod}': {error}") from error
