"""Questions about images."""

from PIL import Image, ImageChops, ImageStat


def changed(one, other):
    """The box round the pixels that differ, or None."""
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox()


def count(image, colour, tolerance=24):
    """How many pixels are about that colour."""
    red, green, blue = ImageChops.difference(
        image.convert("RGB"), Image.new("RGB", image.size, colour[:3])
    ).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[: tolerance + 1])


def brightness(image):
    return ImageStat.Stat(image.convert("L")).mean[0]


def crop(image, rect, density=1):
    """The part of a screenshot under a rect in window units."""
    left, right, bottom, top = (round(side * density) for side in rect.lrbt)
    return image.crop((left, image.height - top, right, image.height - bottom))
