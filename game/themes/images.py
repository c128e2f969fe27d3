"""Opens a theme's images, within the limits."""

from io import BytesIO
from typing import Final

from PIL import Image

from game.assets import Asset

MAX_SIDE: Final = 2048
_FORMATS: Final = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_TOO_LARGE: Final = f"is more than {MAX_SIDE} pixels a side"


def open_image(file: Asset) -> Image.Image:
    """In RGBA. Raises `ValueError` with the end of a sentence about the file."""
    try:
        with Image.open(BytesIO(file.read_bytes()), formats=_FORMATS) as image:
            if max(image.size) > MAX_SIDE:
                raise ValueError(_TOO_LARGE)
            converted: Image.Image = image.convert("RGBA")
            return converted
    except Image.DecompressionBombError as error:
        raise ValueError(_TOO_LARGE) from error
    except (OSError, SyntaxError) as error:
        raise ValueError(f"is damaged, or is not one of {', '.join(_FORMATS)}") from error
