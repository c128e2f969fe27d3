"""What all ghosts do together: scatter, chase and flee by turns, and the chasers' late rush."""

from operator import index

from components import CHASE, EATEN, FLEE, HOUSED, SCATTER, Ghost, Temper
from resources import Resources


def advance(res: Resources) -> None:
    """One tick of the ghosts' fright, or else of the wave."""
    life = res.life
    if life.flee_until:
        if res.tick >= life.flee_until:
            calm(res)
        return
    life.wave_age += 1
    if life.wave_age >= res.pace.waves[life.wave][1]:
        life.wave, life.wave_age = life.wave + 1, 0
        for _, ghost, _, _ in res.ghosts:
            if ghost.mode in (SCATTER, CHASE):
                ghost.mode, ghost.turn_back = res.pace.waves[life.wave][0], True


def frighten(res: Resources, ticks: int) -> None:
    """Make the ghosts edible, or restart their time. With no time at all, they still turn round."""
    for _, ghost, _, _ in res.ghosts:
        hunting = ghost.mode in (SCATTER, CHASE, FLEE)
        ghost.turn_back |= hunting
        if ticks > 0 and ghost.mode is not EATEN:
            ghost.edible = True
            if hunting:
                ghost.mode = FLEE
    if ticks > 0 and any(ghost.edible for _, ghost, _, _ in res.ghosts):
        res.life.flee_until, res.life.flee_total, res.life.chain = res.tick + index(ticks), ticks, 0
        for _, _, _, mover in res.players:
            mover.speed = res.pace.hunt


def prolong(res: Resources, ticks: int) -> None:
    """Keep the ghosts edible for longer."""
    life = res.life
    if life.flee_until:
        life.flee_until += ticks
        life.flee_total = max(life.flee_total, life.flee_until - res.tick)


def calm(res: Resources) -> None:
    res.life.flee_until = 0
    for _, ghost, _, _ in res.ghosts:
        ghost.edible = False
        if ghost.mode is FLEE:
            ghost.mode = res.pace.waves[res.life.wave][0]
    for _, _, _, mover in res.players:
        mover.speed = res.pace.player


def set_rush(res: Resources) -> None:
    """Speed the chasers up as the dots run out; after a death, not until the house is empty."""
    dots_left, stage = res.dots_left, 0
    for dots in res.pace.rush_dots:
        stage += 0 < dots_left <= dots
    if stage and not (res.deaths and any(ghost.mode is HOUSED for _, ghost, _, _ in res.ghosts)):
        for _, ghost, temper in res.query(Ghost, Temper):
            if temper.leads:
                ghost.rush = stage
