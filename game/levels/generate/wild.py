"""The plan of a wholly random maze."""

MIN_SIZE = 19
RING_HEIGHT = 6  # from the corridor above the house to the one below it


def wild_plan(width: int, height: int) -> tuple[str, ...]:
    """All `?` but for a ghost house, the corridor round it and the player's start."""
    if min(width, height) < MIN_SIZE:
        raise ValueError(f"A random maze is at least {MIN_SIZE}x{MIN_SIZE}, not {width}x{height}.")
    ring_width = next(span for span in ((10, 8) if width % 2 else (9, 11)) if _fits((width - 3 - span) // 2))
    top, start = min(
        (
            (top, top + RING_HEIGHT + drop)
            for top in range(1, height)
            for drop in (3, 4, 6, 7)
            if _fits(top - 1) and _fits(height - 2 - top - RING_HEIGHT - drop)
        ),
        key=lambda rows: 2 * abs(rows[0] + 4 - height // 2) + abs(rows[1] - rows[0] - 12),
    )
    inside = ring_width - 3
    door = "-" if width % 2 else "--"
    house = [
        _centred("G", inside + 4, " "),
        f" {door.center(inside + 2, '#')} ",
        f" #{' ' * inside}# ",
        f" #{_centred('G G G', inside, ' ')}# ",
        f" #{' ' * inside}# ",
        f" {'#' * (inside + 2)} ",
        _centred("F", inside + 4, " "),
    ]
    rows = ["?" * width] * height
    rows[top : top + len(house)] = [_centred(row, width, "?") for row in house]
    rows[start] = _centred("P" if width % 2 else "P ", width, "?")
    return tuple(rows)


def _fits(distance: int) -> bool:
    """Whether corridors this far apart leave room for a whole number of walls two or three thick."""
    return distance >= 3 and distance != 5


def _centred(text: str, width: int, padding: str) -> str:
    return (padding * ((width - len(text)) // 2) + text).ljust(width, padding)
