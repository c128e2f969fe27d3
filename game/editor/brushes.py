"""What can be painted: the palette's contents, and how each brush is named and pictured."""

from typing import Final

from components import Look
from game.levels import Entry, Level
from game.levels.glyphs import definition, in_full
from game.mods import Registry
from game.picture.preview import PLACEHOLDER, dressed

WALL, FLOOR, DOT, PELLET, RANDOM = map(Entry, ("wall", "floor", "dot", "pellet", "random"))

_FIRST: Final = {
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


def palette(level: Level, registry: Registry) -> list[Entry]:
    """Terrain, every prefab, a ghost of each personality, and whatever else the level's legend holds."""
    brushes = [Entry(name) for name in dict.fromkeys([*_FIRST, *registry.prefabs])]
    brushes += [Entry("ghost", fields={"Ghost": {"personality": name}}) for name in registry.personalities]
    brushes.sort(key=lambda brush: ":" in _full_name(brush))  # mods move none of the game's own
    for entry in level.legend.values():
        if (brush := in_full(entry, registry)) not in brushes:
            brushes.append(brush)
    return brushes


def look_of(brush: Entry, registry: Registry) -> Look | None:
    """None for terrain."""
    found = definition(brush, registry)
    if found is None:
        return PLACEHOLDER
    return dressed(found.prefabs[-1], registry).get(Look) or PLACEHOLDER if found.prefabs else None


def name_of(brush: Entry) -> str:
    return _full_name(brush).rpartition(":")[2].replace("-", " ").replace("_", " ").capitalize()


def _full_name(brush: Entry) -> str:
    personality = brush.fields.get("Ghost", {}).get("personality") if brush.prefab == "ghost" else ""
    return str(personality or brush.prefab)


def is_variant(brush: Entry) -> bool:
    """Whether there is more to it than its name says."""
    changed = {name for values in brush.fields.values() for name in values}
    return bool(brush.on or changed - {"personality"})


def about(brush: Entry, registry: Registry) -> str:
    """A sentence: what was changed in it, or else what it is for."""
    changes = [f"{name} {value}" for values in brush.fields.values() for name, value in values.items()]
    changes += [f"on {brush.on}"] * bool(brush.on)
    mod, colon, _ = brush.prefab.partition(":")
    if definition(brush, registry) is None:
        return "Not understood, as its mod is not loaded or a field is wrong. It is kept as it is."
    if changes:
        return f"With {', '.join(changes)}."
    if colon:
        return f"From the mod {mod}. Set its fields before you place it."
    return _FIRST.get(brush.prefab, "Worth points.")
