"""A mod and some levels for the editor's tests, and a quick way to draw."""

from textwrap import dedent

from game.editor import Document, Toolbox
from game.levels import Entry, parse_grid
from game.mods import load_mods

TRAPS = """
from dataclasses import dataclass
from enum import Enum

from components import Look


class Bait(Enum):
    CHEESE = 1
    CAKE = 2


@dataclass
class Trap:
    hold: int = 120  # ticks
    bait: Bait = Bait.CHEESE
    label: str = ""
    goal: tuple[int, int] = (0, 0)


@dataclass
class Shy:
    distance: int = 3


def setup(mod):
    mod.prefab("trap", Trap(), Look("ring", "cyan"), glyph="^")
    mod.personality("shy", Shy(), Look("ghost", "lime"))
"""

NEEDS_TRAPS = """\
# My first level.
format = 1
name = "Pit"  # a working title
map = '''
#######
#P.^.$#
#######
'''

[legend]
# These need the mod.
"^" = { prefab = "traps:trap", Trap = { hold = 240 } }
"&" = "traps:trap"

[rules]
lives = 1  # hard
personality = "traps:shy"
"""

AMBUSHER = Entry("ghost", fields={"Ghost": {"personality": "ambusher", "finder": "wavefront"}})


def grid(text):
    return parse_grid(dedent(text))


def toolbox_for(level, registry=None):
    return Toolbox(Document(grid(level) if isinstance(level, str) else level), registry or load_mods())


def draw(toolbox, first, *more, brush=None, tool=None, erase=False, shift=False):
    """One stroke. Returns the rows."""
    if brush:
        toolbox.choose(Entry(brush) if isinstance(brush, str) else brush)
    if tool:
        toolbox.use(tool)
    toolbox.press(first, erase=erase, shift=shift)
    for tile in more:
        toolbox.move(tile, shift=shift)
    toolbox.release()
    return toolbox.document.level.rows
