"""Choose the columns and rows that corridors run along, in line with what the author drew."""

import random

from game.levels.generate.grid import FLOOR, ROCK, WALL, Grid

# Lines three apart leave a wall two thick. Wider gaps cost points, and are used only to make things fit.
# One gap of five between columns is as good as two of four, since its walls can lie flat.
COLUMN_GAPS: dict[int, float] = {3: 0, 4: 2, 5: 3.5}
ROW_GAPS: dict[int, float] = {3: 0, 4: 2, 5: 16}
MIDDLE_GAPS: dict[int, float] = {0: 2, 3: 0, 4: 1, 5: 8}  # between a column and its mirror image
HUGS_WALL = 1  # points for each tile where a line would run along a wall...
FOLLOWS_CORRIDOR = 8  # ...along a corridor that borders the region...
MEETS_OPENING = 12  # ...or out of an opening into it


def choose_lines(grid: Grid, rng: random.Random) -> tuple[list[int], list[int]]:
    """The x of each column and the y of each row. Chance decides between equally good choices."""
    across = [0] * grid.stride
    down = [0] * (grid.height + 2)
    for tile, points in _line_scores(grid, along=grid.stride, aside=1):
        across[tile % grid.stride] += points
    for tile, points in _line_scores(grid, along=1, aside=grid.stride):
        down[tile // grid.stride] += points
    return (
        _best_lines(across[1:-1], COLUMN_GAPS, grid.mirrored, rng),
        _best_lines(down[1:-1], ROW_GAPS, False, rng),
    )


def _line_scores(grid: Grid, along: int, aside: int) -> list[tuple[int, int]]:
    """The tiles that a line running in the direction `along` should pass through, each with its points."""
    tiles = grid.tiles
    scores = [
        (tile + side, HUGS_WALL)
        for tile in grid.find(WALL)
        if grid.stride <= tile < len(tiles) - grid.stride
        for side in (-aside, aside)
        if tiles[tile + side] == ROCK
    ]
    for tile in grid.find(FLOOR):
        ends = tiles[tile - along], tiles[tile + along]
        sides = tiles[tile - aside], tiles[tile + aside]
        if along != 1 and FLOOR not in ends + sides and ROCK in sides:
            continue  # a lone tile needs only one line through it, and that is left to a row
        if ROCK in ends and FLOOR not in sides:
            scores.append((tile, MEETS_OPENING))
        elif FLOOR in ends and ROCK in sides:
            scores.append((tile, FOLLOWS_CORRIDOR))
    return scores


def _best_lines(points: list[int], gaps: dict[int, float], mirrored: bool, rng: random.Random) -> list[int]:
    """The best-scoring run of lines from one side to the other, found by dynamic programming."""
    last = len(points) - 1
    stop = last // 2 + 1 if mirrored else last
    best: dict[int, tuple[float, int]] = {}  # the score of the best run that ends here, and its previous line
    for line in range(1, stop):
        ways = [(best[line - gap][0] - cost, line - gap) for gap, cost in gaps.items() if line - gap in best]
        score, previous = max([*ways, (-2.0 * (line - 1), 0)] if line <= 3 else ways)
        best[line] = score + points[line] + rng.random(), previous

    if mirrored:
        endings = {line: MIDDLE_GAPS[last - 2 * line] for line in best if last - 2 * line in MIDDLE_GAPS}
    else:
        endings = {line: 2.0 * (last - 1 - line) for line in best if line >= last - 3}
    line = max(endings, key=lambda end: best[end][0] - endings[end], default=0)
    lines = set()
    while line:
        lines |= {line, last - line} if mirrored else {line}
        line = best[line][1]
    return sorted(lines)
