"""A level's rules and a brush's fields as questions with typed answers, all checked as a file's would be."""

import inspect
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, is_dataclass, replace
from functools import lru_cache
from typing import Any, Final, Literal, get_args, get_origin

import msgspec

from components import COLOURS, SHAPES, Ghost, Look, Mover, Player
from game.editor.labels import FIELD_LABELS, RULE_LABELS, SECTIONS, SETTING_LABELS
from game.editor.typed_values import as_text, typed_value
from game.levels import Entry, Level
from game.levels.fields import (
    FieldError,
    choices,
    known_keys,
    plain_key,
    settable_fields,
    spelling,
    with_values,
)
from game.levels.glyphs import definition
from game.levels.legend import interpret
from game.picture.preview import with_its_personality
from resources import Catalog, Rules

Answers = Mapping[str, str]
"""By each question's key. A question that is left out keeps its value, and an empty answer is the default."""

_SETTINGS: Final = "settings."
_UNSET_RULES: Final = {"rounds": "no end", "flee_seconds": "by round"}
"""What an empty answer means."""
_OVERRULED: Final = {"Mover.speed": (Ghost, Player), "Mover.turn": (Ghost, Player), "Mover.doors": (Ghost,)}
"""The fields that the systems set for these actors, so that there is no use in asking."""


@dataclass(frozen=True)
class FormField:
    key: str
    label: str
    answer: str
    placeholder: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    """If it is a choice: each answer, and what it is called."""
    about: str = ""
    section: str = ""
    """The page of the form that it is on; empty for the first."""


def level_questions(level: Level, registry: Catalog) -> list[FormField]:
    """Its name, every field of `Rules`, and every setting of the mods that are loaded."""
    questions = [
        FormField("name", "Name", level.name, "the file's name", about="Shown in the list of levels."),
        FormField("about", "About", level.about, about="A line under the name."),
    ]
    for question in _questions_of(level.rules, Rules(), "", registry):
        name = question.key
        label, about = RULE_LABELS.get(name, (question.label, question.about))
        section = question.section or next((each for each, names in SECTIONS.items() if name in names), "")
        unset = "by round" if section == "Speeds" else _UNSET_RULES.get(name, "")
        questions.append(
            replace(
                question, label=label, about=about, placeholder=question.placeholder or unset, section=section
            )
        )
    for mod, kind in registry.settings.items():
        values = kind()
        for name, value in _settings_of(level, mod).items():
            with suppress(FieldError):  # the check names a wrong one
                values = with_values(values, {name: value})
        asked = _questions_of(values, kind(), f"{_SETTINGS}{mod}.", registry)
        only = f" For the {_label(mod)} mode." if mod in registry.modes else ""
        for each in asked:
            label, about = SETTING_LABELS.get(each.key.removeprefix(_SETTINGS), (each.label, each.about))
            questions.append(replace(each, label=label, section=_label(mod), about=(about + only).strip()))
    sections = list(dict.fromkeys(["", *SECTIONS, *(each.section for each in questions)]))
    return sorted(questions, key=lambda each: sections.index(each.section))


def level_with(level: Level, answers: Answers, registry: Catalog) -> Level:
    """Raises `FieldError`, whose key is that of the question at fault.

    A value for a built-in mode's setting also chooses that mode, if the level has none.
    """
    for key, text in answers.items():
        try:
            if key in ("name", "about"):
                words: dict[str, Any] = {key: text.strip()}
                level = replace(level, **words)
            elif key.startswith(_SETTINGS):
                mod, _, name = key.removeprefix(_SETTINGS).partition(".")
                level = _with_setting(level, mod, name, text, registry)
                if text.strip() and mod in registry.modes and not level.rules.mode and "mode" not in answers:
                    level = replace(level, rules=replace(level.rules, mode=mod))
            else:
                level = replace(level, rules=_with_answer(level.rules, Rules(), key, text))
        except FieldError as error:
            raise FieldError(key, str(error)) from error
    return level


def _questions_of(instance: Any, default: Any, prefix: str, registry: Catalog) -> Iterator[FormField]:
    """A field that is itself a dataclass gives a section of questions."""
    for name in _types(instance):
        value, usual = getattr(instance, name), getattr(default, name)
        if is_dataclass(value) and is_dataclass(usual):
            inner = _questions_of(value, usual, f"{prefix}{name}.", registry)
            yield from (replace(each, section=_label(name)) for each in inner)
        else:
            question = _question(prefix + name, name, instance, default, registry)
            yield replace(question, about=_field_doc(instance, name).removeprefix(": "))


def _with_answer(instance: Any, default: Any, key: str, text: str) -> Any:
    name, _, rest = key.partition(".")
    if rest:
        return replace(
            instance, **{name: _with_answer(getattr(instance, name), getattr(default, name), rest, text)}
        )
    if not text.strip():
        return replace(instance, **{name: getattr(default, name)})
    return with_values(instance, {name: typed_value(instance, name, text)})


def _settings_of(level: Level, mod: str) -> Mapping[str, Any]:
    return level.settings.get(spelling(level.settings, mod), {})


def _with_setting(level: Level, mod: str, key: str, text: str, registry: Catalog) -> Level:
    """An empty answer leaves the setting to the player."""
    name, default = key.partition(".")[0], registry.settings[mod]()
    old = _settings_of(level, mod)
    values = {each: value for each, value in old.items() if plain_key(each) != plain_key(name)}
    if "." in key:
        current = with_values(default, {each: old[each] for each in old.keys() - values.keys()})
        values[name] = msgspec.to_builtins(getattr(_with_answer(current, default, key, text), name))
    elif text.strip():
        values[name] = typed_value(default, name, text)
    settings = {**level.settings, spelling(level.settings, mod): values}
    return replace(level, settings={each: table for each, table in settings.items() if table})


def brush_questions(brush: Entry, registry: Catalog) -> list[FormField]:
    """Every field of every component. There are none for terrain, or for what is not understood."""
    found = definition(brush, registry)
    if not found or not found.prefabs:
        return []
    prefab, defaults = with_its_personality(found.prefabs[-1], registry), _defaults(brush, registry)
    questions = []
    components = sorted(prefab.components, key=lambda each: isinstance(each, Look | Mover))
    for component in components:
        kind = type(component).__name__
        for name in _types(component):
            key = f"{kind}.{name}"
            if not any(prefab.get(actor) for actor in _OVERRULED.get(key, ())):
                label, about = FIELD_LABELS.get(key) or (_label(name), key + _field_doc(component, name))
                question = _question(key, name, component, defaults[kind], registry)
                questions.append(replace(question, label=label, about=about))
    still = {name: _label(name) for name, prefab in registry.prefabs.items() if not prefab.get(Mover)}
    beneath = FormField("on", "Stands on", brush.on, "", {"": "Floor", **still}, "What lies beneath it.")
    return [*questions, beneath]


def brush_with(brush: Entry, answers: Answers, registry: Catalog) -> Entry:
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
            elif answers[key].strip() in ("", as_text(getattr(defaults[kind], name))):
                fields.get(kind, {}).pop(name, None)
            else:
                current = with_values(defaults[kind], fields.setdefault(kind, {}))
                fields[kind][name] = typed_value(current, name, answers[key])
            present = _defaults(replace(brush, fields={"Ghost": fields.get("Ghost", {})}), registry)
            brush = replace(brush, fields={each: {**fields[each]} for each in present if fields.get(each)})
            interpret(brush, registry)
        except ValueError as error:
            raise FieldError(key, str(error)) from error
    return brush


def _defaults(brush: Entry, registry: Catalog) -> dict[str, Any]:
    """The prefab's own components by name, with those that the brush's personality brings."""
    prefab = registry.prefabs[brush.prefab]
    if ghost := prefab.get(Ghost):
        asked = brush.fields.get(spelling(brush.fields, "Ghost"), {})
        prefab = with_its_personality(prefab.with_([with_values(ghost, asked)]), registry).with_([ghost])
    return {type(each).__name__: each for each in prefab.components}


def _question(key: str, name: str, instance: Any, default: Any, registry: Catalog) -> FormField:
    answer, usual = as_text(getattr(instance, name)), as_text(getattr(default, name))
    options = _options(instance, name, registry)
    if not options:
        return FormField(key, _label(name), answer, usual)
    if not usual:
        options = {"": "In turn" if name == "personality" else "Default", **options}
    return FormField(key, _label(name), answer, usual, options | {answer: options.get(answer, answer)})


def _options(instance: Any, name: str, registry: Catalog) -> dict[str, str]:
    kind = _types(instance)[name]
    if kind is bool:
        return {"false": "Off", "true": "On"}
    names = list(map(as_text, get_args(kind)) if get_origin(kind) is Literal else choices(kind))
    if isinstance(instance, Ghost | Rules) and name == "personality":
        names = list(registry.personalities)
    elif isinstance(instance, Ghost | Rules) and name == "finder":
        names = [each for each, finder in registry.finders.items() if not finder.unplayable]
    elif isinstance(instance, Rules) and name in ("mode", "theme"):
        known = registry.modes if name == "mode" else registry.themes
        return {"": "Default"} | {each: _label(each) for each in known if each != "default"}
    elif isinstance(instance, Look):
        names = list({"shape": SHAPES, "colour": COLOURS}.get(name, ()))
    return {each: _label(each) for each in names}


def _types(instance: Any) -> dict[str, Any]:
    kind: type = type(instance)
    return settable_fields(kind)


def _field_doc(component: Any, name: str) -> str:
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
    return "A*" if name == "astar" else re.sub("[_-]", " ", name.rpartition(":")[2]).capitalize()
