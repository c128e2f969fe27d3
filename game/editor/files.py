"""Opening and saving documents, and what a file browser needs to know."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from os.path import expanduser, realpath
from pathlib import Path

from game.editor import starts
from game.editor.document import Document
from game.errors import LevelError
from game.files import home, printable
from game.levels import Level, load_level, parse_grid, parse_toml, user_levels
from game.levels.folders import is_folder, is_zip, stamp_of
from game.levels.importing.converting import converted, guessed
from game.levels.importing.reading import is_plain, known_glyphs
from game.levels.loading import built_in_paths, load_grid, read_file, text_of
from game.levels.model import ForeignGrid
from game.levels.packing import copy_own_files, save_in_pack
from game.levels.packs import OUR_SUFFIXES, SUFFIXES, level_files, name_order
from game.levels.write import level_bytes, save_level
from resources import Catalog


def levels_folder() -> Path:
    """Levels that are saved here appear in the game's list."""
    return real(home() / "levels")


def real(path: Path) -> Path:
    return Path(realpath(path))


def open_document(path: Path, registry: Catalog) -> Document:
    """Saving never writes to a built-in level or to another game's file, so those get no `path`.

    Raises `ForeignGrid` if its cells have to be guessed.
    """
    path = real(path)
    stamp, level = stamp_of(path), load_level(path, registry)
    if is_built_in(path, registry):
        return Document(level)
    suffix = path.suffix.lower()
    if suffix != ".toml" and not (suffix == ".txt" and is_plain(_text(path), known_glyphs(registry))):
        return Document(level, origin=path)
    if level.name == printable(path.stem):  # a name that the loader took from the file must not be saved
        level = replace(level, name=level.text and parse_toml(level.text).name)
    document = Document(level, path)
    document.stamp = stamp
    return document


def open_as_typed(path: Path) -> Document:
    """A bare grid, with any glyph that nothing defines kept as it is."""
    document = Document(parse_grid(_text(path), str(path)), path)
    document.stamp = stamp_of(path)
    return document


def load_for_preview(path: Path, registry: Catalog) -> Level:
    """Another game's grid is shown as it would be guessed."""
    try:
        return load_level(path, registry)
    except ForeignGrid:
        grid = load_grid(path, registry)
        return replace(converted(grid, guessed(grid, registry), registry), name="To import")


def _text(path: Path) -> str:
    return text_of(read_file(path), str(path))


def find_document(path: Path, registry: Catalog) -> Document:
    """For the command line: a file, a level's name, or else a new level that is to be saved there."""
    if stamp_of(path):
        return open_document(path, registry)
    if name := registry.levels.full_name(str(path)):
        return Document(starts.copy_of(name, registry))
    if own := [each for each in user_levels() if each.stem == str(path) and each.is_file()]:
        return open_document(own[0], registry)
    return Document(starts.blank(), real(with_our_suffix(path)))


def require_openable(path: Path, registry: Catalog) -> None:
    """Raises `LevelError` for a file that the editor could make nothing of."""
    if not is_folder(path):
        with suppress(ForeignGrid):
            load_level(path, registry)


def save_document(document: Document, path: Path, registry: Catalog) -> None:
    """Atomically. If it raises `GameError`, the file and the document are as they were.

    The images and sounds that it uses go with it. A path such as `caves.zip/first.toml` puts it in a pack.
    """
    if is_built_in(path, registry):
        raise LevelError(f"{path.name} is a built-in level; save your copy somewhere else")
    in_pack = path.parent.suffix.lower() == ".zip" and not path.parent.is_dir()
    make_folder(path.parent.parent if in_pack else path.parent)
    document.commit()
    if in_pack:
        save_in_pack(level_bytes(document.level, path, registry), document.level, path, registry)
    else:
        copy_own_files(document.level, path.parent, registry)
        save_level(document.level, path, registry)
    document.saved_at(path, stamp_of(path))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LevelError(f"{folder}: the folder cannot be made: {error.strerror}") from error


def would_overwrite(document: Document, path: Path) -> bool:
    """Whether the file holds anything but what this document last read from it or wrote to it."""
    stamp = stamp_of(path)
    return stamp is not None and (path, stamp) != (document.path, document.stamp)


def is_built_in(path: Path, registry: Catalog) -> bool:
    ours = set(map(real, built_in_paths(registry)))
    return bool(ours & {real(path), real(path).parent})


def suggested_path(document: Document) -> Path:
    """Where Save as begins: the document's own file, or one that does not exist yet."""
    if document.path:
        return document.path
    stem = "-".join(re.findall(r"\w+", document.level.name.lower()))[:60] or "my-level"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not stamp_of(path := levels_folder() / f"{each}.toml"))


def with_our_suffix(path: Path) -> Path:
    """A `.zip` becomes a level of that name in it."""
    if path.suffix.lower() == ".zip":
        return path / f"{path.stem}.toml"
    if path.suffix.lower() in OUR_SUFFIXES:
        return path
    return path.with_name(f"{path.stem if path.suffix.lower() in SUFFIXES else path.name}.toml")


def typed_path(folder: Path, text: str) -> Path:
    """What was typed in a browser that shows `folder`."""
    return real(folder / expanduser(text.strip()))  # noqa: PTH111 - pathlib raises for an unknown user


def listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """The folders and packs, and the level files, in a folder. The levels folder need not exist yet."""
    try:
        inside = [] if is_zip(folder) else sorted(folder.iterdir(), key=name_order)
        return [path for path in inside if path.name[0] != "." and is_folder(path)], level_files(folder)
    except OSError as error:
        if folder == levels_folder() and isinstance(error, FileNotFoundError):
            return [], []
        raise LevelError(f"{folder}: cannot be opened: {error.strerror}") from error
