"""A level's rules and a brush's fields as questions with typed answers, all checked as a file's would be."""

import inspect
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache
from typing import Any, Final, Literal, get_args, get_origin

from components import COLOURS, SHAPES, Ghost, Look, Mover, Player
from game.levels import Entry, Level
from game.levels.fields import FieldError, choices, known_keys, settable_fields, with_values
from game.levels.glyphs import definition
from game.levels.legend import interpret
from game.mods import Registry
from game.picture.preview import dressed
from resources import Rules

Answers = Mapping[str, str]
"""By each question's key. A question that is left out keeps its value, and an empty answer is the default."""

_SPEED: Final = "in percent. 80, 90, 100 gives one for each round."
_RULES: Final = {
    "lives": ("Lives", "The current one included."),
    "rounds": ("Rounds to win", "Leave it empty for a game that goes on until it is lost."),
    "extra_life": ("Extra life at", "The score that earns one more life; 0 for none."),
    "player_speed": ("Player's speed", f"The player's speed, {_SPEED}"),
    "hunt_speed": ("Hunting speed", f"The player's speed while ghosts flee, {_SPEED}"),
    "ghost_speed": ("Ghosts' speed", f"The ghosts' speed, {_SPEED}"),
    "flee_speed": ("Fleeing speed", f"An edible ghost's speed, {_SPEED}"),
    "tunnel_speed": ("Tunnel speed", f"A ghost's speed in a tunnel, {_SPEED}"),
    "flee_seconds": ("Seconds edible", "After a power pellet. inf is the rest of the round."),
    "finder": ("Ghosts' finder", "How ghosts choose their routes, unless one has a finder of its own."),
    "personality": ("Personality", "For each ghost that has none of its own."),
    "scatter": ("Scatter", "Ghosts break off the chase now and then."),
    "ghosts_return": ("Ghosts return", "Eaten ghosts come back."),
    "ghosts_reverse": ("Ghosts turn back", "Ghosts may turn back at will."),
    "wrap": ("Tunnels", "Gaps on opposite edges are joined."),
    "rush": ("Final rush", "Chasers speed up when few dots are left."),
    "eating_slows": ("Eating slows", "The player is a little slower while eating."),
    "catch_pause": ("Catch pause", "Ticks for which play freezes when a ghost is eaten. A second has 60."),
}
_FIELDS: Final = {
    "Ghost.personality": ("Personality", "What it aims for. In turn deals one, unless the rules name one."),
    "Ghost.finder": ("Finder", "How it chooses its route. The default is the one in the level's rules."),
    "Player.safe_until": ("Safe until", "The tick until which it cannot be caught. A second has 60."),
    "Collectible.tag": (
        "Counts as",
        "dot or pellet must be eaten to win; pellet or cherry frightens ghosts.",
    ),
    "Collectible.points": ("Points", "What eating it scores."),
    "Temper.corner": ("Corner", "0 top right, 1 top left, 2 bottom right, 3 bottom left."),
    "Mover.boost": ("Speed boost", "In percent of its usual speed."),
    "Mover.doors": ("Crosses doors", "It may go through doors."),
    "Mover.walls": ("Crosses walls", "It may go through walls."),
    "Mover.coasts": ("Keeps going", "Once moving, it goes straight on until told to turn."),
    "Mover.corners": ("Cuts corners", "It reverses at once, and may turn a little early or late."),
    "Mover.held_until": ("Waits until", "The tick until which it stays put. A second has 60."),
    "Mover.turn": ("First turn", "The way in which it sets off."),
    "Look.shape": ("Shape", "How it is drawn."),
    "Look.colour": ("Colour", "How it is drawn."),
    "Look.image": ("Image", "A mod's picture in place of the shape, as mod:file.png."),
}
"""A mod's fields are described by their own source instead."""
_OVERRULED: Final = {"Mover.speed": (Ghost, Player), "Mover.turn": (Ghost, Player), "Mover.doors": (Ghost,)}
"""The fields that the systems set for these actors, so that there is no use in asking."""


@dataclass(frozen=True)
class Question:
    key: str
    label: str
    answer: str
    placeholder: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    """If it is a choice: each answer, and what it is called."""
    about: str = ""


def level_questions(level: Level, registry: Registry) -> list[Question]:
    questions = [
        Question("name", "Name", level.name, "the file's name", about="Shown in the list of levels."),
        Question("about", "About", level.about, about="A line under the name."),
    ]
    for name in settable_fields(Rules):
        label, about = _RULES.get(name, (_label(name), ""))
        question = _question(name, name, level.rules, Rules(), registry)
        placeholder = question.placeholder or ("no end" if name == "rounds" else "by round")
        questions.append(replace(question, label=label, about=about, placeholder=placeholder))
    return questions


def level_with(level: Level, answers: Answers) -> Level:
    """Raises `FieldError`, whose key is that of the question at fault."""
    for key, text in answers.items():
        if key in ("name", "about"):
            words: dict[str, Any] = {key: text.strip()}
            level = replace(level, **words)
        elif text.strip():
            level = replace(level, rules=with_values(level.rules, {key: _value(level.rules, key, text)}))
        else:
            level = replace(level, rules=replace(level.rules, **{key: getattr(Rules(), key)}))
    return level


def brush_questions(brush: Entry, registry: Registry) -> list[Question]:
    """Every field of every component. There are none for terrain, or for what is not understood."""
    found = definition(brush, registry)
    if not found or not found.prefabs:
        return []
    prefab, defaults, questions = dressed(found.prefabs[-1], registry), _defaults(brush, registry), []
    components = sorted(prefab.components, key=lambda each: isinstance(each, Look | Mover))
    for component in components:
        kind = type(component).__name__
        for name in _types(component):
            key = f"{kind}.{name}"
            if not any(prefab.get(actor) for actor in _OVERRULED.get(key, ())):
                label, about = _FIELDS.get(key) or (_label(name), key + _remark(component, name))
                question = _question(key, name, component, defaults[kind], registry)
                questions.append(replace(question, label=label, about=about))
    still = {name: _label(name) for name, prefab in registry.prefabs.items() if not prefab.get(Mover)}
    beneath = Question("on", "Stands on", brush.on, "", {"": "Floor", **still}, "What lies beneath it.")
    return [*questions, beneath]


def brush_with(brush: Entry, answers: Answers, registry: Registry) -> Entry:
    """It keeps only the values that differ from the prefab's. Raises `FieldError`, as `level_with` does."""
    defaults = _defaults(brush, registry)
    fields = {
        kind: known_keys(values, _types(defaults[kind]))
        for kind, values in known_keys(brush.fields, defaults).items()
    }
    for key in sorted(answers, key=lambda key: key == "Ghost.personality"):  # it may take components away
        kind, _, name = key.partition(".")
        try:
            if key == "on":
                brush = replace(brush, on=answers[key])
            elif answers[key].strip() in ("", _spelled(getattr(defaults[kind], name))):
                fields.get(kind, {}).pop(name, None)
            else:
                current = with_values(defaults[kind], fields.setdefault(kind, {}))
                fields[kind][name] = _value(current, name, answers[key])
            present = _defaults(replace(brush, fields={"Ghost": fields.get("Ghost", {})}), registry)
            brush = replace(brush, fields={each: {**fields[each]} for each in present if fields.get(each)})
            interpret(brush, registry)
        except ValueError as error:
            raise FieldError(key, str(error)) from error
    return brush


def _defaults(brush: Entry, registry: Registry) -> dict[str, Any]:
    """The prefab's own components by name, with those that the brush's personality brings."""
    prefab = registry.prefabs[brush.prefab]
    if ghost := prefab.get(Ghost):
        asked = next((values for kind, values in brush.fields.items() if kind.lower() == "ghost"), {})
        prefab = dressed(prefab.with_([with_values(ghost, asked)]), registry).with_([ghost])
    return {type(each).__name__: each for each in prefab.components}


def _question(key: str, name: str, holder: Any, default: Any, registry: Registry) -> Question:
    answer, usual = _spelled(getattr(holder, name)), _spelled(getattr(default, name))
    options = _options(holder, name, registry)
    if not options:
        return Question(key, _label(name), answer, usual)
    if not usual:
        options = {"": "In turn" if name == "personality" else "Default", **options}
    return Question(key, _label(name), answer, usual, options | {answer: options.get(answer, answer)})


def _options(holder: Any, name: str, registry: Registry) -> dict[str, str]:
    kind = _types(holder)[name]
    if kind is bool:
        return {"false": "Off", "true": "On"}
    names = list(map(_spelled, get_args(kind)) if get_origin(kind) is Literal else choices(kind))
    if isinstance(holder, Ghost | Rules) and name == "personality":
        names = list(registry.personalities)
    elif isinstance(holder, Ghost | Rules) and name == "finder":
        names = [each for each, finder in registry.finders.items() if not finder.unplayable]
    elif isinstance(holder, Look):
        names = list({"shape": SHAPES, "colour": COLOURS}.get(name, ()))
    return {each: _label(each) for each in names}


def _types(holder: Any) -> dict[str, Any]:
    kind: type = type(holder)
    return settable_fields(kind)


def _remark(component: Any, name: str) -> str:
    """What the component's source says of a field, in a comment beside it or a docstring under it."""
    kind: type = type(component)
    found = re.search(rf'(?m)^\s+{name}:.*?(?:  # (.+)|\n\s+"""(.+?)(?:"""|$))', _source(kind))
    return f": {found[1] or found[2]}".replace("`", "") if found else ""


@lru_cache(maxsize=64)
def _source(kind: type) -> str:
    try:
        return inspect.getsource(kind)
    except (OSError, TypeError, SyntaxError):
        return ""


def _label(name: str) -> str:
    return "A*" if name == "astar" else name.rpartition(":")[2].replace("_", " ").capitalize()


def _spelled(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case Enum():
            return value.name.lower()
        case float():
            return repr(value).removesuffix(".0")
        case tuple() | list() | set() | frozenset():
            nested = (tuple, list)
            return ", ".join(f"[{_spelled(v)}]" if isinstance(v, nested) else _spelled(v) for v in value)
    return str(value)


def _value(holder: Any, name: str, text: str) -> Any:
    """The first reading of the text that the field accepts: as TOML, as a list without brackets, as words."""
    text = text.strip()
    readings = []
    numbers = re.sub(r"(?<=\d)\s*%(?=\s*(,|$))", "", text)  # speeds are percentages
    for source in (numbers, f"[{numbers}]"):
        with suppress(ValueError, RecursionError):
            readings.append(tomllib.loads(f"value = {source}")["value"])
    errors = []
    for reading in [*readings, text, [word.strip() for word in text.split(",")]]:
        try:
            with_values(holder, {name: reading})
        except FieldError as error:
            errors.append(error)
        else:
            return reading
    raise errors[0]
