"""What can be painted: the palette's contents, and how each brush is named and pictured."""

from typing import Final

from components import Collectible, Ghost, Look, Mover, Temper
from components.bosses import Mark, Segment
from game.levels import Entry, Level
from game.levels.glyphs import definition, has, in_full
from game.picture.preview import PLACEHOLDER, with_its_personality
from resources import Catalog, Prefab

WALL, FLOOR, DOT, PELLET, RANDOM = map(Entry, ("wall", "floor", "dot", "pellet", "random"))

_BASIC_BRUSHES: Final = {
    "wall": "Nobody passes. Leave gaps on opposite edges to make a tunnel.",
    "dot": "A round is won when all are eaten.",
    "pellet": "Makes the ghosts edible for a while.",
    "cherry": "Worth points, and makes the ghosts edible.",
    "player": "Where the player starts. Hold Shift to add a second start.",
    "ghost": "Place as many as you like.",
    "door": "Only ghosts pass, into their house and out.",
    "random": "Filled with a new maze in every round.",
    "fruit-spot": "Where bonus fruit appears.",
    "floor": "An empty tile.",
}
"""In the order of the number keys."""


_MADE_IN_PLAY: Final[tuple[type, ...]] = Mark, Segment
"""A boss puts these down itself."""
BASIC, CREATURES, ITEMS, MORE = GROUPS = "Basic", "Creatures", "Items", "More"


def palette(level: Level, registry: Catalog) -> list[Entry]:
    """Terrain, every prefab, a ghost of each personality, and the legend's variants, group by group."""
    brushes = [Entry(name) for name in _BASIC_BRUSHES]
    brushes += [Entry("ghost", fields={"Ghost": {"personality": name}}) for name in registry.personalities]
    placeable = [name for name, prefab in registry.prefabs.items() if not any(map(prefab.get, _MADE_IN_PLAY))]
    for entry in (*map(Entry, placeable), *level.legend.values()):
        if (brush := in_full(entry, registry)) not in brushes:
            brushes.append(brush)
    return sorted(brushes, key=lambda brush: GROUPS.index(group_of(brush, registry)))


def group_of(brush: Entry, registry: Catalog) -> str:
    """Mods' brushes and the level's own come last, so they move none of the game's."""
    found = definition(brush, registry)
    if found is None or is_variant(brush) or _full_name(brush).find(":") > 0:
        return MORE
    if brush.prefab in _BASIC_BRUSHES and not brush.fields:
        return BASIC
    return CREATURES if has(found, Mover) else ITEMS


def look_of(brush: Entry, registry: Catalog) -> Look | None:
    """None for terrain."""
    found = definition(brush, registry)
    if found is None:
        return PLACEHOLDER
    return (
        with_its_personality(found.prefabs[-1], registry).get(Look) or PLACEHOLDER if found.prefabs else None
    )


def name_of(brush: Entry) -> str:
    return _full_name(brush).rpartition(":")[2].replace("-", " ").replace("_", " ").capitalize()


def _full_name(brush: Entry) -> str:
    personality = brush.fields.get("Ghost", {}).get("personality") if brush.prefab == "ghost" else ""
    return str(personality or brush.prefab)


def is_variant(brush: Entry) -> bool:
    """Whether there is more to it than its name says."""
    changed = {name for values in brush.fields.values() for name in values}
    return bool(brush.on or changed - {"personality"})


def about(brush: Entry, registry: Catalog) -> str:
    """A sentence: what was changed in it, or else what it is for."""
    changes = [f"{name} {value}" for values in brush.fields.values() for name, value in values.items()]
    changes += [f"on {brush.on}"] * bool(brush.on)
    mod, colon, _ = brush.prefab.partition(":")
    if (found := definition(brush, registry)) is None:
        return "Not understood, as its mod is not loaded or a field is wrong. It is kept as it is."
    if changes and is_variant(brush):
        return f"With {', '.join(changes)}."
    if mod and colon:
        return f"From the mod {mod}. Set its fields before you place it."
    if brush.prefab == "key":
        return "Opens every gate that has its number."
    usual = "" if brush.fields else _BASIC_BRUSHES.get(brush.prefab)
    return usual or _purpose(with_its_personality(found.prefabs[-1], registry))


def _purpose(prefab: Prefab) -> str:
    """The first line of the docstring of its first component that is not a common one."""
    for component in prefab.components:
        kind, doc = type(component), type(component).__doc__ or ""
        is_signature = doc.startswith(f"{kind.__name__}(")
        if doc and kind not in (Look, Mover, Collectible, Ghost, Temper) and not is_signature:
            return doc.partition("\n")[0].replace("`", "")
    return "A ghost with a way of hunting of its own." if prefab.get(Ghost) else "Worth points."
