import pytest

from components import CHASE, EATEN, HOUSED, LEFT, TILE, Look, Stage
from game.picture import Board, Figure, Picture
from game.picture.data import Effect
from game.sound.cues import Cue
from game.sound.score import Layer
from game.ui.audio.listener import HOLD, SOUNDS_A_TICK, Listener

BOARD = Board((" " * 21,), ((),), False)
FISH = Figure(1, "player", 0, 0, LEFT, Look("ring", "cyan"))
GHOST = Figure(2, "ghost", 3 * TILE, 0, LEFT, Look("ring", "red"), moving=True, mode=CHASE)


def hear(*ticks):
    listener = Listener()
    return [listener.hear(Picture(BOARD, step=step, **fields)) for step, fields in enumerate(ticks)]


def layers(*ticks):
    return hear(*ticks)[-1][1]


def test_a_sound_comes_from_its_effect_or_else_from_the_player():
    fields = {"figures": (FISH,), "effects": (Effect("gate", (20, 0)),), "streak": 9, "chain": 40}
    [(heard, _)] = hear(fields | {"sounds": ("munch", "munch", "gate", "eat-ghost")})
    assert heard == [Cue("munch", -0.7, 9), Cue("gate", 0.7, 9), Cue("eat-ghost", -0.7, 40)]


def test_a_flood_of_sounds_starts_only_a_few():
    [(heard, _)] = hear({"sounds": tuple(f"{letter}4" for letter in "ABCDEFG")})
    assert len(heard) == SOUNDS_A_TICK


def test_a_pellet_warns_three_times_even_through_a_freeze_and_then_ends():
    lefts = [*range(130, 79, -1), 80, 80, *range(79, -1, -1), 0]
    heard = [cue.name for sounds, _ in hear(*({"flee_left": left} for left in lefts)) for cue in sounds]
    assert heard == ["pellet-warning"] * 3 + ["pellet-end"]


def test_a_short_pellet_warns_only_in_its_last_third():
    lefts = range(180, 0, -1)
    heard = hear(*({"flee_left": left, "flee_total": 180} for left in lefts))
    assert [left for left, (sounds, _) in zip(lefts, heard, strict=True) if sounds] == [60, 40, 20]


def test_seeking_past_the_end_of_a_pellet_makes_no_sound():
    listener = Listener()
    listener.hear(Picture(BOARD, step=5, flee_left=200))
    assert listener.hear(Picture(BOARD, step=900))[0] == []


def test_danger_outlasts_the_ghost_for_a_moment_and_gives_way_to_a_pellet():
    near, alone = {"figures": (FISH, GHOST)}, {"figures": (FISH,)}
    assert layers(near, *[alone] * 60) == Layer.BASE | Layer.DANGER
    assert layers(near, *[alone] * HOLD) == Layer.BASE
    assert layers(near | {"flee_left": 9}) == Layer.BASE | Layer.POWER


@pytest.mark.parametrize(
    "change", [{"x": 7 * TILE}, {"edible": True}, {"safe": True}, {"mode": EATEN}, {"mode": HOUSED}]
)
def test_a_far_or_harmless_ghost_is_no_danger(change):
    assert layers({"figures": (FISH, GHOST._replace(**change))}) == Layer.BASE


@pytest.mark.parametrize(("speed", "drives"), [(90, False), (100, True), (20 * TILE, False)])
def test_speed_brings_in_the_drive_but_a_tunnel_does_not(speed, drives):
    ticks = ({"figures": (FISH._replace(x=step * speed),)} for step in range(8))
    assert (Layer.DRIVE in layers(*ticks)) == drives


@pytest.mark.parametrize("fields", [{"streak": 30}, {"dots_left": 3, "dots_total": 10}])
def test_a_streak_or_a_nearly_clear_maze_brings_in_the_drive(fields):
    assert layers(fields) == Layer.BASE | Layer.DRIVE


@pytest.mark.parametrize("stage", [stage for stage in Stage if stage != Stage.PLAYING])
def test_the_music_rests_outside_play(stage):
    assert not layers({"stage": stage, "stage_left": 60})
