"""Where the user's files live, how to read text from one, and how to write one without losing another."""

import errno
import os
import shutil
import stat
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Final, Literal

from game.errors import GameError

OutputKind = Literal["replay", "trace", "GIF", "level", "pack"]

_ENCODINGS_WITHOUT_NUL: Final = ["utf_8", "utf_16", "cp1252"]
_ENCODINGS_WITH_NUL: Final = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_TEMPORARY: Final = ".mazechase-{}.part"
_TEMPORARY_GRACE: Final = 5
"""Seconds for which a temporary file counts as in use even though it is not locked."""


def home() -> Path:
    """The folder for settings, scores, `levels`, `mods` and `replays`. It may not exist yet."""
    import platformdirs

    return Path(os.environ.get("MAZECHASE_HOME") or platformdirs.user_data_dir("mazechase", appauthor=False))


def decode_text(data: bytes) -> str:
    """A text file in any usual encoding, with `\\n` line ends. Raises `ValueError` if it is not text."""
    from charset_normalizer import from_bytes

    # The library ranks by likeness to prose, which a maze lacks: so refuse nothing as noise, and put
    # a byte-order mark, then valid UTF-8, before its ranking.
    encodings = _ENCODINGS_WITH_NUL if b"\0" in data else _ENCODINGS_WITHOUT_NUL
    matches = from_bytes(data, cp_isolation=encodings, threshold=100)
    match = max(matches, key=lambda each: (each.bom, "utf_8" in each.could_be_from_charset), default=None)
    if match is None or "\0" in str(match):
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def printable(name: object) -> str:
    """A file's name as text that can be stored and drawn. Bytes that are not UTF-8 become `?`."""
    return str(name).encode(errors="replace").decode()


def check_output(path: Path, kind: OutputKind, *, replace: bool = False) -> None:
    """Raise `GameError` unless a file of this kind may be written there. Call it before long work.

    A replay, trace or GIF may take the place of an earlier one. Any other file is replaced only with
    `replace`, which means that the user has agreed, and a read-only file never is.
    """
    with _as_game_error(path):
        if _is_stream(path):
            return
        _require_writable(path)
        if not replace and path.exists() and path.stat().st_size and _kind_of(path) != kind:
            why = "it exists" if kind in ("level", "pack") else f"it exists and is not a {kind}"
            raise GameError(f"{path}: {why}, so it is left alone; choose another name")


@contextmanager
def open_output(path: Path, kind: OutputKind, *, replace: bool = False) -> Iterator[BinaryIO]:
    """A file to write an output to, which takes its name when the block ends well. See `check_output`."""
    check_output(path, kind, replace=replace)
    with _as_game_error(path), _open_atomically(path) as file:
        yield file


def write_output(path: Path, data: bytes, kind: OutputKind, *, replace: bool = False) -> None:
    """Write all of an output, or raise `GameError` and leave the file as it was. See `check_output`."""
    with open_output(path, kind, replace=replace) as file:
        file.write(data)


def write_atomically(path: Path, data: bytes) -> None:
    """For files whose names the game chooses: replace `path`, or raise `OSError` and leave it as it was."""
    with _open_atomically(path) as file:
        file.write(data)


@contextmanager
def _as_game_error(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has closed the pipe, which is no error
    except OSError as error:
        raise GameError(f"{path}: cannot be saved: {error.strerror or error}") from error


def _kind_of(path: Path) -> OutputKind | None:
    """By its first bytes. Levels and packs are people's own work, and so are never recognised."""
    with path.open("rb") as file:
        start = file.read(4096)
    with suppress(zlib.error):
        if zlib.decompressobj(wbits=31).decompress(start, 64).startswith(b'{"format":'):
            return "replay"
    if start.startswith(b'{"tick": '):
        return "trace"
    return "GIF" if start.startswith((b"GIF87a", b"GIF89a")) else None


def _is_stream(path: Path) -> bool:
    """A pipe, a device such as `/dev/null`, or the file that standard output goes to."""
    return path.is_fifo() or path.is_char_device() or _is_standard_output(path)


def _is_standard_output(path: Path) -> bool:
    try:
        return path.is_file() and os.path.samestat(path.stat(), os.fstat(1))
    except OSError:  # a program with no console has none
        return False


def _require_writable(path: Path) -> None:
    folder = Path(os.path.realpath(path)).parent
    if path.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if not folder.is_dir():
        raise OSError(errno.ENOENT, "no such folder")
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "it is read-only")
    if not os.access(folder, os.W_OK):
        raise OSError(errno.EACCES, "its folder is read-only")


@contextmanager
def _open_atomically(path: Path) -> Iterator[BinaryIO]:
    if _is_stream(path):
        with os.fdopen(os.dup(1), "wb") if _is_standard_output(path) else path.open("wb") as stream:
            yield stream
        return
    _require_writable(path)
    path = Path(os.path.realpath(path))
    _remove_stale_temporaries(path.parent)
    temporary = path.with_name(_TEMPORARY.format(os.urandom(6).hex()))
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # some network drives have no locks
                _lock(file)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if path.exists():
                with suppress(OSError):  # some memory sticks have no permissions
                    shutil.copymode(path, temporary)
            if sys.platform == "win32":
                file.close()  # an open file cannot be renamed there
            _move(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def _move(temporary: Path, path: Path) -> None:
    """On Windows this fails while another copy of the game, or a virus scanner, reads either file."""
    for wait in (0.01, 0.05, 0.2):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(wait)
    temporary.replace(path)


def _lock(temporary: BinaryIO) -> None:
    """Mark the file as in use until it is closed, or raise `OSError`. On Windows, being open does that."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(temporary, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove_stale_temporaries(folder: Path) -> None:
    """Remove those that a killed process left."""
    for temporary in folder.glob(_TEMPORARY.format("*")):
        with suppress(OSError):
            found = temporary.stat()
            is_locked_if_in_use = found.st_size and sys.platform != "win32"
            if is_locked_if_in_use or time.time() - found.st_mtime > _TEMPORARY_GRACE:
                with temporary.open("rb") as file:
                    _lock(file)
                temporary.unlink()
