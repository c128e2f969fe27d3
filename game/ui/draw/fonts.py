"""The two typefaces, both of which come with Arcade."""

from functools import cache
from typing import Final

import arcade

DISPLAY: Final = "Kenney Future Narrow"
"""Headings and numbers. It has capitals only, few accents and no arrows, and its K and X look like H."""
BODY: Final = "Liberation Sans"
"""Everything else, and all text that users write. It comes regular and bold."""

_FOLDER: Final = ":system:fonts/ttf"
DISPLAY_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Kenney/Kenney_Future_Narrow.ttf"))
BODY_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Liberation/Liberation_Sans_Regular.ttf"))
BOLD_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Liberation/Liberation_Sans_Bold.ttf"))


@cache
def load_fonts() -> None:
    """Make `DISPLAY` and `BODY` available to `arcade.Text`. Calling it again costs nothing."""
    for file in (DISPLAY_FILE, BODY_FILE, BOLD_FILE):
        arcade.load_font(file)
