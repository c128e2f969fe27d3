"""Says what a file really is, when it is not the level that its name promised."""

import re
from pathlib import Path
from typing import Final

from game.errors import LevelError
from game.levels.model import NotALevel

_NOT = ", not a level"
_SIGNATURES: Final = {
    rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0": "an image" + _NOT,
    rb"RIFF....WAVE|OggS\0|ID3[\x02-\x04]|fLaC\0": "a sound" + _NOT,
    rb"%PDF-\d": "a PDF document" + _NOT,
    rb"\{\\rtf\d": "rich text (RTF); save it again as plain text",
    rb"PK\x03\x04.{26}(\[Content_Types\]|mimetype|_rels/|docProps/|xl/|word/)|\xd0\xcf\x11\xe0": (
        "an office document; save it again as plain text or CSV"
    ),
    rb"PK\x03\x04": "a zip archive; as a pack, its name must end in .zip",
    rb"\x1f\x8b\x08": "gzip data, such as a replay, which `mazechase replay` opens" + _NOT,
    rb"7z\xbc\xaf|Rar!\x1a": "a 7z or RAR archive; a pack must be a .zip",
    rb"SQLite format 3\0": "a database" + _NOT,
    rb"\x7fELF|MZ[\x90x]\0": "a program" + _NOT,
}
_TEXT_KINDS: Final = {
    r"(?i)\A\s*<(!doctype html|html)": "a web page",
    r"\A\s*(<\?xml[^>]*>\s*)?<tileset\b": "a Tiled tileset",
    r"\A\s*<[?\w]": "XML",
    r"""\A\s*(\{\s*"|\[\s*[{"\[\d])""": "JSON",
    r"(?m)\A#!/|^(import \w|from \S+ import|def \w+\(|#include |(const|var|let) \w+ =)": "source code",
    r"(?m)^\[\w+\]$|^\w+ = ": "a settings file",
    r"\b[^\W\d_]{2,20} [^\W\d_]{2,20},? [^\W\d_]{2,20}\b": "ordinary text",
}
_TOML_MAP: Final = re.compile(r"""(?im)^[ \t]*map[ \t]*=[ \t]*(?:'''|\"\"\"|["'].*["'][ \t]*$)""")
_WALL_ROW: Final = re.compile(r"\A\s*#{3,}[ \t]*\n[ \t]*[#_ .][^=\n]*\n[^=]*\Z")


def kind_of_bytes(data: bytes) -> str:
    """The end of the sentence "this is ...", or nothing if it may be text."""
    return next((kind for start, kind in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), "")


def no_grid(text: str, source: str) -> LevelError:
    """The refusal of a text in which no grid was found."""
    start = text[:4000]
    kind = next((kind for sign, kind in _TEXT_KINDS.items() if re.search(sign, start)), "text")
    return NotALevel(f"{source}: this is {kind} with no grid in it, not a level")


def is_toml_level(text: str) -> bool:
    return bool(_TOML_MAP.search(text))


def require_matching_suffix(text: str, suffix: str, source: str) -> None:
    """Refuses a level in one format whose name says another, and gives the right name."""
    name = Path(source)
    inner = Path(name.stem).suffix.lower()
    if suffix == ".txt" and inner in (".lay", ".board") and "%" in text:
        raise LevelError(f"{source}: its name ends in .txt, which Notepad adds; rename it {name.stem}")
    if suffix in (".txt", "") and is_toml_level(text):
        right, why = (name.stem, ", which Notepad adds") if inner == ".toml" else (f"{name.stem}.toml", "")
        ending = f"ends in .txt{why}" if suffix else "has no suffix"
        raise LevelError(f"{source}: this is a .toml level, but its name {ending}; rename it {right}")
    if suffix == ".toml" and _WALL_ROW.match(text) and "P" in text:
        raise LevelError(
            f"{source}: this is a bare grid, but its name ends in .toml; rename it {name.stem}.txt"
        )
