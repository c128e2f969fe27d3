"""The folder that a level lies in, on disk or as a `.zip`. No name reaches a file outside it."""

import errno
import os
import posixpath
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Final

from game.errors import LevelError

MB: Final = 2**20
MAX_ASSET_BYTES: Final = 16 * MB
MAX_PACK_BYTES: Final = 64 * MB
"""Zipped or unzipped."""
MAX_PACK_FILES: Final = 2000

Stamp = tuple[int, int]
"""A file's time and size, by which a change is noticed."""

_SYSTEM_FILES: Final = re.compile(r"(?i)(^|/)(\.|__MACOSX/|thumbs\.db$|desktop\.ini$)")
"""What Windows and macOS add to an archive, and hidden files."""
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


@dataclass(frozen=True)
class FolderFile:
    """An `Asset`. A file in a pack has a path such as `caves.zip/first.toml`."""

    path: Path
    stamp: Stamp | None

    def read_bytes(self) -> bytes:
        data = read_start(self.path, MAX_ASSET_BYTES + 1)
        if len(data) > MAX_ASSET_BYTES:
            raise OSError(errno.EFBIG, f"it is over the limit of {MAX_ASSET_BYTES // MB} MB", str(self.path))
        return data


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - it never raises


def is_folder(path: Path) -> bool:
    """On disk, or a `.zip`."""
    return os.path.isdir(path) or is_zip(path)  # noqa: PTH112 - it never raises


def zip_around(path: Path) -> Path | None:
    """The `.zip` that the path leads into, if any."""
    return next(filter(is_zip, path.parents), None)


def stamp_of(path: Path) -> Stamp | None:
    """None if there is no such file. A file in a pack has the pack's."""
    try:
        archive = zip_around(path)
        if archive and plain_name(path.relative_to(archive).as_posix()) not in _index(archive):
            return None
        return _stamp(archive or path)
    except (OSError, ValueError, LevelError):
        return None


def files_in(folder: Path, *, deep: bool = False) -> list[Path]:
    """In no order. `deep` adds those in a `.zip`'s own folders. Raises `OSError` or `LevelError`."""
    if is_zip(folder):
        return [folder / name for name, _ in _index(folder).values() if deep or "/" not in name]
    return [path for path in folder.iterdir() if path.is_file()]


def find_file(folder: Path, name: str) -> FolderFile | None:
    """Letter case and the kind of slash do not matter, so that a level works on every system."""
    parts = PurePosixPath(name.replace("\\", "/")).parts
    if not parts or ".." in parts or ":" in name or parts[0].startswith("/"):
        return None
    path = folder.joinpath(*parts)
    if not is_zip(folder):
        try:
            path = path if path.exists() else _in_any_case(folder, parts)
            if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
                return None
        except (OSError, ValueError, RuntimeError):  # no file could have such a name, or links go round
            return None
    return FolderFile(path, stamp) if (stamp := stamp_of(path)) else None


def read_start(path: Path, most: int) -> bytes:
    """Up to `most` bytes of a file on disk or in a pack. Raises `OSError`."""
    archive = zip_around(path)
    if archive is None:
        with path.open("rb") as file:
            return file.read(most)
    import zipfile
    import zlib

    try:
        _, member = _index(archive)[plain_name(path.relative_to(archive).as_posix())]
        with zipfile.ZipFile(archive) as opened, opened.open(member) as packed:
            return packed.read(most)
    except KeyError as error:
        raise FileNotFoundError(errno.ENOENT, "no such file", str(path)) from error
    except (LevelError, zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise OSError(errno.EIO, "the pack is damaged", str(path)) from error


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def plain_name(name: str) -> str:
    """For comparing file names. Windows ignores letter case, and macOS stores é as two characters."""
    return unicodedata.normalize("NFC", name).casefold()


def _in_any_case(path: Path, parts: tuple[str, ...]) -> Path:
    for part in parts:
        path = next(
            (each for each in path.iterdir() if plain_name(each.name) == plain_name(part)), path / part
        )
    return path


def _index(archive: Path) -> dict[str, tuple[str, str]]:
    """By `plain_name`, each file's name and its name in the archive."""
    status = archive.stat()
    return _read_index(archive.absolute(), str(archive), status.st_size, status.st_mtime_ns, status.st_ino)


@lru_cache(maxsize=16)
def _read_index(archive: Path, source: str, size: int, *version: int) -> dict[str, tuple[str, str]]:
    import zipfile

    too_large = f"{source}: the pack is over the limit of {MAX_PACK_BYTES // MB} MB"
    too_many = f"{source}: the pack is over the limit of {MAX_PACK_FILES:,} files"
    if size > MAX_PACK_BYTES:
        raise LevelError(too_large)
    if archive.read_bytes().count(b"PK\1\2") > 4 * MAX_PACK_FILES:  # before zipfile lists them all, slowly
        raise LevelError(too_many)
    try:
        with zipfile.ZipFile(archive) as opened:
            members = opened.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise LevelError(f"{source}: not a .zip file, or a damaged one") from error
    if sum(member.file_size for member in members) > MAX_PACK_BYTES:
        raise LevelError(f"{too_large} when it is unzipped")
    names = {}
    for member in members:
        name = _decoded(member.filename, member.flag_bits).replace("\\", "/").removeprefix("./")
        if ".." in name.split("/") or re.match(r"/|\w:", name):
            raise LevelError(f"{source}: {name!r} lies outside the pack")
        if not name or name.endswith("/") or _SYSTEM_FILES.search(name):
            continue
        if member.flag_bits & _ENCRYPTED:
            raise LevelError(f"{source}: the pack has a password; zip it again without one")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise LevelError(f"{source}: the pack is compressed in an unusual way; zip it again with Deflate")
        names[name] = member.filename
    if len(names) > MAX_PACK_FILES:
        raise LevelError(too_many)
    around = posixpath.commonpath([posixpath.dirname(name) for name in names] or [""])
    top = len(around) + bool(around)  # zipping a folder puts everything inside that folder
    return {plain_name(name[top:]): (name[top:], member) for name, member in names.items()}


def _decoded(name: str, flags: int) -> str:
    """macOS writes UTF-8 without saying so, and Windows its own code page."""
    try:
        return unicodedata.normalize("NFC", name if flags & _UTF8_NAME else name.encode("cp437").decode())
    except UnicodeError:
        return name
