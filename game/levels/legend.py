"""Looks up the names in a level: what each glyph stands for, and the rules' finder and personality."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final, TypeVar

from components import Collectible, FruitSpot, Ghost, Look, Mover, Player
from game.errors import GameError, LevelError, suggest
from game.levels.fields import FieldError, known_keys, spelling, with_values
from game.levels.model import MAX_ACTORS, RANDOM, TERRAIN, Entry, Level, check_look
from resources import Catalog, Prefab, Rules
from resources.catalog import DEFAULT_MODE, Names
from resources.items import is_needed
from resources.maze import FLOOR
from resources.spawning import with_personality

T = TypeVar("T")

_TAG_GLYPHS: Final = {"dot": ".", "pellet": "o", "cherry": "C"}


@dataclass(frozen=True)
class TileDefinition:
    terrain: str
    """`#`, `-`, `?` or a space."""
    prefabs: tuple[Prefab, ...] = ()
    """What stands there, the lowest first."""

    @cached_property
    def is_needed(self) -> bool:
        return any(is_needed(prefab.components) for prefab in self.prefabs)

    @cached_property
    def bare(self) -> str:
        """The nearest thing to it among the default glyphs."""
        for prefab in reversed(self.prefabs):
            for kind, glyph in ((Player, "P"), (Ghost, "G"), (FruitSpot, "F")):
                if prefab.get(kind):
                    return glyph
            if (collectible := prefab.get(Collectible)) and collectible.tag in _TAG_GLYPHS:
                return _TAG_GLYPHS[collectible.tag]
        return self.terrain


@dataclass(frozen=True)
class ResolvedLevel:
    """A level in which every name is known to exist."""

    level: Level
    definitions: dict[str, TileDefinition]
    rules: Rules
    registry: Catalog
    settings: Mapping[str, Mapping[str, Any]]
    """By mod."""

    @property
    def mode(self) -> str:
        return self.rules.mode or DEFAULT_MODE

    @cached_property
    def bare_rows(self) -> tuple[str, ...]:
        table = {ord(glyph): definition.bare for glyph, definition in self.definitions.items()}
        return tuple(row.translate(table) for row in self.level.rows)

    @property
    def needs_dots(self) -> bool:
        """False in a mode without `clearing`."""
        return self.registry.modes[self.mode].without.isdisjoint(("clearing", "rounds"))

    @property
    def is_random(self) -> bool:
        return any(RANDOM in row for row in self.bare_rows)


def resolve(level: Level, registry: Catalog) -> ResolvedLevel:
    """Raises `LevelError` for the first thing that is unknown or wrong."""
    grid = "".join(level.rows)
    glyphs = dict.fromkeys([*level.legend, *grid])
    definitions = {glyph: definition_of(glyph, level, registry) for glyph in glyphs}
    actors = sum(
        grid.count(glyph)
        for glyph, definition in definitions.items()
        for each in definition.prefabs
        if each.get(Mover)
    )
    if actors > MAX_ACTORS:
        raise LevelError(f"{level.source}: there are {actors:,} actors; the limit is {MAX_ACTORS:,}")
    return ResolvedLevel(level, definitions, _rules(level, registry), registry, _settings(level, registry))


def _rules(level: Level, registry: Catalog) -> Rules:
    """With the full form of each name."""
    known: dict[str, Names[Any]] = {
        "finder": registry.finders,
        "personality": registry.personalities,
        "mode": registry.modes,
        "theme": registry.themes,
    }
    full: dict[str, Any] = {}
    for rule, names in known.items():
        name = _qualified(getattr(level.rules, rule), names, level)
        try:
            if rule == "finder":
                full[rule] = playable_finder(name, registry)
            elif name and not (rule == "theme" and name.lower().endswith(".toml")):
                full[rule] = look_up(names, rule, name, registry)
        except GameError as error:
            raise LevelError(f"{level.where_key(rule)}: {error}") from error
    return replace(level.rules, **full)


def _settings(level: Level, registry: Catalog) -> dict[str, Mapping[str, Any]]:
    checked = {}
    for name, values in level.settings.items():
        mod = spelling(registry.settings, name)
        if mod not in registry.settings:
            why = (
                "which has none" if name in registry.mods else "which is not loaded; enable it, or pass --mod"
            )
            raise LevelError(
                f"{level.where_key(f'settings.{name}')}: these settings are for the mod '{name}', {why}"
            )
        try:
            with_values(registry.settings[mod](), values)
        except FieldError as error:
            raise LevelError(f"{level.where_key(error.key)}: the settings of '{mod}': {error}") from error
        checked[mod] = values
    return checked


def _qualified(name: str, names: Names[Any], level: Level) -> str:
    """A built-in level means the game's own things, even where a mod has taken one of their names."""
    return (level.builtin and names.full_name(f":{name}")) or name


def entry_for(glyph: str, level: Level, registry: Catalog) -> Entry | None:
    """From the legend, the defaults or a mod; failing those, for the letter's other case."""
    terrain = {mark: name for name, mark in TERRAIN.items()}
    for each in (glyph, glyph.swapcase()):
        if each in level.legend:
            return level.legend[each]
        if name := terrain.get(each) or registry.glyphs.get(each):
            return Entry(name)
    return None


def definition_of(glyph: str, level: Level, registry: Catalog) -> TileDefinition:
    entry = entry_for(glyph, level, registry)
    if entry is None:
        y = next(y for y, row in enumerate(level.rows) if glyph in row)
        what = f"{glyph!r}; use one of {' '.join(['#', '-', '?', *registry.glyphs])}, or load its mod"
        what += ", or add it to the legend" if level.text else ", or give it a legend in a .toml file"
        what = "a tab; use spaces or _" if glyph == "\t" else what
        raise LevelError(f"{level.where((level.rows[y].index(glyph), y))}: unknown glyph: {what}")
    try:
        return interpret(replace(entry, prefab=_qualified(entry.prefab, registry.prefabs, level)), registry)
    except (GameError, ValueError) as error:
        raise LevelError(f"{level.where_key(glyph)}: the legend's '{glyph}': {error}") from error


def interpret(entry: Entry, registry: Catalog) -> TileDefinition:
    """Raises `GameError` for an unknown name, and `ValueError` for a wrong field or value."""
    if entry.prefab.lower() in TERRAIN:
        if entry.on or entry.fields:
            raise ValueError(f"{entry.prefab} is terrain, and takes no other keys")
        return TileDefinition(TERRAIN[entry.prefab.lower()])
    prefab = registry.prefabs[look_up(registry.prefabs, "prefab", entry.prefab, registry)]
    if entry.fields:
        prefab = _customised(prefab, entry, registry)
    if not entry.on or entry.on.lower() == "floor":
        return TileDefinition(FLOOR, (prefab,))
    if entry.on.lower() in TERRAIN:
        raise ValueError(f"on must name an item, such as dot; nothing can stand on a {entry.on} tile")
    beneath = registry.prefabs[look_up(registry.prefabs, "prefab", entry.on, registry)]
    if beneath.get(Mover):
        raise ValueError(f"on must name something that lies still, not '{entry.on}'")
    return TileDefinition(FLOOR, (beneath, prefab))


def look_up(names: Names[T], kind: str, name: str, registry: Catalog) -> str:
    """The full form of a name that a person typed."""
    if full := names.full_name(name):
        return full
    mod, colon, _ = name.partition(":")
    if mod and colon and mod not in registry.mods:
        raise GameError(f"the {kind} '{name}' needs the mod '{mod}'; enable it, or pass --mod")
    raise GameError(
        f"unknown {kind} '{name}'; {suggest(name, [*names, *(TERRAIN if kind == 'prefab' else ())])}"
    )


def playable_finder(name: str, registry: Catalog) -> str:
    full = look_up(registry.finders, "finder", name, registry)
    if reason := registry.finders[full].unplayable:
        raise GameError(f"the finder '{full}' is for `route` only: {reason}")
    return full


def _customised(prefab: Prefab, entry: Entry, registry: Catalog) -> Prefab:
    templates: dict[str, Any] = {type(each).__name__: each for each in prefab.components}
    if ghost := prefab.get(Ghost):  # then also the components that its personality brings
        asked = entry.fields.get(spelling(entry.fields, "Ghost"), {})
        if name := with_values(ghost, asked).personality:
            personality = registry.personalities[
                look_up(registry.personalities, "personality", name, registry)
            ]
            templates |= {
                type(each).__name__: each for each in with_personality(prefab, personality).components
            }
    changed = [
        with_values(templates[name], values)
        for name, values in known_keys(entry.fields, templates, "component").items()
    ]
    custom = prefab.with_(changed)
    if look := custom.get(Look):
        check_look(look)  # `check` looks for its image, which may lie beside the level
    if (ghost := custom.get(Ghost)) and ghost.finder:
        custom = custom.with_([replace(ghost, finder=playable_finder(ghost.finder, registry))])
    mover, usual = custom.get(Mover), prefab.get(Mover)
    if mover and usual and mover.speed != usual.speed and (custom.get(Ghost) or custom.get(Player)):
        raise ValueError(
            "the rules set the speed of players and ghosts; change this one's with boost, in percent"
        )
    return custom
