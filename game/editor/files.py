"""Opening and saving documents, and what a file browser needs to know."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from os.path import expanduser, isdir, isfile, realpath
from pathlib import Path

from game.editor import starts
from game.editor.document import Document, Stamp
from game.errors import LevelError
from game.files import home, printable
from game.levels import load_level, parse_toml, user_levels
from game.levels.folders import is_folder
from game.levels.model import ForeignGrid
from game.levels.packs import OUR_SUFFIXES, SUFFIXES, name_order
from game.levels.write import save_level
from game.mods import Registry


def levels_folder() -> Path:
    """Levels that are saved here appear in the game's list."""
    return real(home() / "levels")


def real(path: Path) -> Path:
    return Path(realpath(path))


def open_document(path: Path, registry: Registry) -> Document:
    """Saving never writes to a built-in level or to another game's file, so those get no `path`."""
    path = real(path)
    stamp, level = stamp_of(path), load_level(path)
    if is_built_in(path, registry):
        return Document(level)
    if path.suffix.lower() not in OUR_SUFFIXES:
        return Document(level, origin=path)
    if level.name == printable(
        path.stem
    ):  # the loader lends it the file's name, which Save as must not carry off
        level = replace(level, name=level.text and parse_toml(level.text).name)
    document = Document(level, path)
    document.stamp = stamp
    return document


def find_document(path: Path, registry: Registry) -> Document:
    """For the command line: a file, a level's name, or else a new level that is to be saved there."""
    if stamp_of(path):
        return open_document(path, registry)
    if name := registry.levels.full_name(str(path)):
        return Document(starts.copy_of(name, registry))
    if own := [each for each in user_levels() if each.stem == str(path) and each.is_file()]:
        return open_document(own[0], registry)
    return Document(starts.blank(), real(with_our_suffix(path)))


def require_openable(path: Path, registry: Registry) -> None:
    """Raises `LevelError` for a file that the editor could make nothing of."""
    if not is_folder(path):
        with suppress(ForeignGrid):
            load_level(path, registry)


def save_document(document: Document, path: Path, registry: Registry) -> None:
    """Atomically. If it raises `LevelError`, the file and the document are as they were."""
    if is_built_in(path, registry):
        raise LevelError(f"{path.name} is a built-in level; save your copy somewhere else")
    if stamp_of(path) and not os.access(path, os.W_OK):  # an atomic save would replace it regardless
        raise LevelError(f"{path}: cannot be saved: the file is read-only")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LevelError(f"{path.parent}: the folder cannot be made: {error.strerror}") from error
    document.commit()
    save_level(document.level, path, registry)
    document.path, document.saved, document.stamp = path, document.level, stamp_of(path)


def would_overwrite(document: Document, path: Path) -> bool:
    """Whether the file holds anything but what this document last read from it or wrote to it."""
    stamp = stamp_of(path)
    return stamp is not None and (path, stamp) != (document.path, document.stamp)


def is_built_in(path: Path, registry: Registry) -> bool:
    return real(path) in {real(file) for name, file in registry.levels.items() if ":" not in name}


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def suggested_path(document: Document) -> Path:
    """Where Save as begins: the document's own file, or one that does not exist yet."""
    if document.path:
        return document.path
    stem = "-".join(re.findall(r"\w+", document.level.name.lower()))[:60] or "my-level"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not stamp_of(path := levels_folder() / f"{each}.toml"))


def with_our_suffix(path: Path) -> Path:
    if path.suffix.lower() in OUR_SUFFIXES:
        return path
    return path.with_name(f"{path.stem if path.suffix.lower() in SUFFIXES else path.name}.toml")


def typed_path(folder: Path, text: str) -> Path:
    """What was typed in a browser that shows `folder`."""
    return real(folder / expanduser(text.strip()))  # noqa: PTH111 - pathlib raises for an unknown user


def listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """The folders and the level files in a folder, by name. The levels folder need not exist yet."""
    try:
        paths = sorted((path for path in folder.iterdir() if path.name[0] != "."), key=name_order)
    except OSError as error:
        if folder == levels_folder() and isinstance(error, FileNotFoundError):
            return [], []
        raise LevelError(f"{folder}: cannot be opened: {error.strerror}") from error
    levels = [path for path in paths if path.suffix.lower() in SUFFIXES]
    return list(filter(isdir, paths)), list(filter(isfile, levels))
