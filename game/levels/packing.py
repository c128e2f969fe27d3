"""Writes packs: levels in an order, with the files that they use."""

import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from game.assets import Asset
from game.errors import GameError, LevelError
from game.files import printable, write_output
from game.levels.assets import files_used
from game.levels.folders import (
    MAX_PACK_BYTES,
    MAX_PACK_FILES,
    MB,
    FolderFile,
    files_in,
    find_file,
    is_zip,
    plain_name,
    zip_around,
)
from game.levels.loading import load_level, read_file
from game.levels.model import Level
from game.levels.packs import MAX_PACK_LEVELS, NOTICE, ORDER_FILE, name_order, order_text, pack_levels
from resources import Catalog

Contents = dict[str, bytes]
"""By each file's name in the pack."""


def pack_contents(paths: Sequence[Path], registry: Catalog) -> Contents:
    """These level files as they are, what they use, and any README or LICENSE of the first one's folder."""
    if not 1 <= len(paths) <= MAX_PACK_LEVELS:
        raise LevelError(f"A pack holds from 1 to {MAX_PACK_LEVELS} levels.")
    contents, names = Contents(), dict[Path, str]()
    for path in dict.fromkeys(paths):
        _add(contents, _own_files(load_level(path, registry, in_pack=len(paths) > 1), registry), path.name)
        names[path] = _free_name(printable(path.name).replace("?", "_"), contents)
        contents[names[path]] = read_file(path)
    notices = {
        each.name: FolderFile(each, None) for each in files_in(paths[0].parent) if NOTICE.match(each.name)
    }
    _add(contents, notices, "")
    return contents | {ORDER_FILE: order_text(names[path] for path in paths).encode()}


def write_pack(contents: Contents, path: Path, *, replace: bool = False) -> None:
    import zipfile

    if sum(map(len, contents.values())) > MAX_PACK_BYTES - MB or len(contents) > MAX_PACK_FILES:
        limits = f"{MAX_PACK_BYTES // MB} MB and {MAX_PACK_FILES:,} files"
        raise LevelError(f"{path}: cannot be saved: a pack is limited to {limits}")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(contents, key=lambda name: name_order(Path(name))):
            member = zipfile.ZipInfo(name)  # undated, so that the same levels make the same file
            member.external_attr = 0o100644 << 16
            archive.writestr(member, contents[name], zipfile.ZIP_DEFLATED)
    write_output(path, packed.getvalue(), "pack", replace=replace)


def save_in_pack(data: bytes, level: Level, path: Path, registry: Catalog) -> None:
    """Put a level's file, and those that it uses, in the `.zip` that `path` leads into. All else stays."""
    archive = path.parent
    contents = _unpacked(archive) if archive.exists() else Contents()
    _add(contents, _own_files(level, registry, strict=False), path.name)
    name = next((each for each in contents if plain_name(each) == plain_name(path.name)), path.name)
    write_pack(contents | {name: data}, archive, replace=True)


def save_order(folder: Path, paths: Sequence[Path], registry: Catalog) -> None:
    """Make a `.zip` hold just these levels, in this order. A folder on disk only has its order changed."""
    if is_zip(folder):
        levels = {plain_name(path.name) for path in pack_levels(folder)}
        others = {name: data for name, data in _unpacked(folder).items() if plain_name(name) not in levels}
        contents = pack_contents(paths, registry)
        taken = set(map(plain_name, contents))
        kept = {name: data for name, data in others.items() if plain_name(name) not in taken}
        write_pack(contents | kept, folder, replace=True)
    elif (folder / ORDER_FILE) in paths:
        raise LevelError(f"{folder / ORDER_FILE} is a level; rename it, as that file keeps the order")
    else:
        text = order_text(printable(path.name) for path in paths)
        write_output(folder / ORDER_FILE, text.encode(), "pack", replace=True)


def copy_own_files(level: Level, folder: Path, registry: Catalog) -> None:
    """So that a level that is saved in another folder still has them. No file is replaced."""
    for name, file in _own_files(level, registry, strict=False).items():
        if not find_file(folder, name) and not zip_around(folder / name):
            try:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_output(folder / name, file.read_bytes(), "level")
            except OSError as error:
                raise LevelError(f"{folder / name}: cannot be saved: {error.strerror}") from error


def _own_files(level: Level, registry: Catalog, *, strict: bool = True) -> dict[str, Asset]:
    """The files beside it that it uses, and that its theme does. With `strict`, none may be missing."""
    files = {}
    for name in files_used(level):
        if file := level.asset(name):
            files[name] = file
        elif strict and not registry.asset(name):
            raise LevelError(f"{level.source}: there is no file {name} beside the level")
    if (theme := level.rules.theme) in files:
        from game.themes import read_theme_asset  # slow to import

        try:
            used = read_theme_asset(theme, level.asset).files
        except GameError:
            if strict:
                raise
        else:
            files |= {f"{_tidy(theme).parent}/{name}": file for name, file in used.items()}
    return {str(_tidy(name)): file for name, file in files.items()}


def _tidy(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _unpacked(archive: Path) -> Contents:
    contents = Contents()
    files = files_in(archive, deep=True)
    _add(contents, {path.relative_to(archive).as_posix(): FolderFile(path, None) for path in files}, "")
    return contents


def _add(contents: Contents, files: Mapping[str, Asset], user: str) -> None:
    names = {plain_name(name): name for name in contents}
    for name, file in files.items():
        try:
            data = file.read_bytes()
        except OSError as error:
            raise LevelError(f"{name}: cannot be read: {error.strerror}") from error
        if contents.setdefault(names.get(plain_name(name), name), data) != data:
            raise LevelError(f"{user} uses a file {name}, but the pack has another of that name; rename one")


def _free_name(name: str, taken: Iterable[str]) -> str:
    path, used = PurePosixPath(name), {ORDER_FILE, *map(plain_name, taken)}
    others = (f"{path.stem}-{number}{path.suffix}" for number in count(2))
    return name if plain_name(name) not in used else next(n for n in others if plain_name(n) not in used)
