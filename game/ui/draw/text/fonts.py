"""Font files: Liberation Sans, which comes with Arcade, and the system's for the characters that it lacks."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Final

import arcade
from PIL import ImageFont

_FOLDER: Final = ":system:fonts/ttf/Liberation"
BODY_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Liberation_Sans_Regular.ttf"))
BOLD_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Liberation_Sans_Bold.ttf"))

_SYSTEM_FONTS: Final = (
    "segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf",
    "seguisym.ttf", "Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "GeezaPro.ttc",
)  # fmt: skip
"""Those of Windows and macOS, which Pillow finds by name. Elsewhere fontconfig is asked."""
_MOST_QUERIES: Final = 24
_found: list[str] = []
_queries = iter(range(_MOST_QUERIES))


@lru_cache(maxsize=48)
def font(file: str, size: int) -> ImageFont.FreeTypeFont:
    """A system font joins and orders its letters, if Pillow can do that here."""
    engine = ImageFont.Layout.BASIC if file in (BODY_FILE, BOLD_FILE) else None
    return ImageFont.truetype(file, size, layout_engine=engine)


@lru_cache(maxsize=8192)
def system_font_for(letter: str) -> str | None:
    """None for a letter that our own font can set, or that no font has."""
    if letter.isascii() or (not "\u0590" <= letter <= "\u05ff" and _has(BODY_FILE, letter)):  # Hebrew
        return None
    for file in _candidates(letter):
        if _has(file, letter):
            if file not in _found:
                _found.append(file)
            return file
    return None


def _candidates(letter: str) -> Iterator[str]:
    yield from _found
    if not (matcher := shutil.which("fc-match")):
        yield from _named_fonts()
    elif next(_queries, None) is not None:  # each takes about a frame
        command = [matcher, "--format=%{file}", f"sans:scalable=true:charset={ord(letter):x}"]
        with suppress(OSError, ValueError, subprocess.SubprocessError):
            yield subprocess.run(command, capture_output=True, text=True, timeout=2).stdout


@cache
def _named_fonts() -> list[str]:
    files = []
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            files.append(str(ImageFont.truetype(name).path))
    return files


def _has(file: str, letter: str) -> bool:
    """Whether it is drawn as anything but the box that stands for a missing character."""
    try:
        drawn, missing = (font(file, 12).getmask(each) for each in (letter, "\U0010ffff"))
    except OSError:
        return False
    return bytes(drawn) != bytes(missing)
