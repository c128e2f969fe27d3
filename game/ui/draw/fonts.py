"""The typeface, which comes with Arcade."""

from functools import cache
from typing import Final

import arcade

NAME: Final = "Liberation Sans"
_FOLDER: Final = ":system:fonts/ttf/Liberation"
BODY_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Liberation_Sans_Regular.ttf"))
BOLD_FILE: Final = str(arcade.resources.resolve(f"{_FOLDER}/Liberation_Sans_Bold.ttf"))


@cache
def load_fonts() -> None:
    """Make it available to `arcade.Text`. Calling it again costs nothing."""
    for file in (BODY_FILE, BOLD_FILE):
        arcade.load_font(file)
