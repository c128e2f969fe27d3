import pytest

from components import EATEN, FLEE, LEFT, Look, Stage
from game.picture import Board, Figure, Picture
from game.sound import clips
from game.sound.tunes import SIREN_STEPS
from game.ui.audio import Audio, director

FLEEING = Figure(1, "ghost", 0, 0, LEFT, Look("ring", "cyan"), mode=FLEE, edible=True)
EYES = FLEEING._replace(mode=EATEN, edible=False)


def picture(**fields):
    return Picture(Board((" ",), ((),), False), **{"dots_left": 100, "dots_total": 100} | fields)


class Ear:
    """Stands in for the speaker."""

    def __init__(self):
        self.played, self.loops, self.gain = [], [], 1

    def play(self, clip):
        self.played.append(clip)

    def loop(self, clip, at_seam):
        self.loops.append((clip, at_seam))

    def stop(self):
        self.loops.append("stopped")

    def set_gain(self, gain):
        self.gain = gain


@pytest.fixture
def ear():
    return Ear()


@pytest.fixture
def audio(ear):
    return Audio(lambda name: None, ear)


def test_munching_alternates(audio, ear):
    for _ in range(3):
        audio.hear(picture(sounds=("munch", "munch", "unknown")))
    first, second, third = ear.played
    assert first == third != second


def test_a_flood_of_sounds_starts_only_a_few(audio, ear):
    audio.hear(picture(sounds=tuple(f"{letter}{octave}" for letter in "ABCDEFG" for octave in "345")))
    assert len(ear.played) == director.SOUNDS_A_TICK


def test_the_siren_climbs_without_a_break_as_dots_run_out(audio, ear):
    for left in range(100, -1, -1):
        audio.hear(picture(dots_left=left))
    assert ear.loops == [(clips.loop("siren", step), step > 0) for step in SIREN_STEPS]


def test_eyes_outrank_fleeing_which_outranks_the_siren():
    crowds = [(FLEEING, EYES), (FLEEING,), ()]
    heard = [director.background(picture(figures=crowd, flee_left=9))[0] for crowd in crowds]
    assert heard == ["eyes", "flee", "siren"]


@pytest.mark.parametrize(("left", "total"), [(0, 0), (9, 3), (-5, 3)])
def test_odd_counts_of_dots_still_give_a_siren(left, total):
    assert director.background(picture(dots_left=left, dots_total=total))[1] in SIREN_STEPS


@pytest.mark.parametrize("stage", [stage for stage in Stage if stage != Stage.PLAYING])
def test_the_background_stops_outside_play(audio, ear, stage):
    audio.hear(picture())
    audio.hear(picture(stage=stage, figures=(EYES,)))
    assert ear.loops[-1] == (None, False)


def test_muting_silences_everything_until_it_ends(audio, ear):
    audio.hear(picture())
    audio.muted = True
    audio.play("select")
    audio.hear(picture(sounds=("fruit",)))
    audio.muted = False
    audio.hear(picture())
    siren = (clips.loop("siren", 0), False)
    assert (ear.played, ear.loops) == ([], [siren, "stopped", siren])


def test_volume_runs_from_silence_to_full_and_no_further(audio, ear):
    gains = []
    for audio.volume in (-5, 0, 50, 100, 900):
        gains.append(ear.gain)
    assert 0 == gains[0] == gains[1] < gains[2] < gains[3] == gains[4] == 1
