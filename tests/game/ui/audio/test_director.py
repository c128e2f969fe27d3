import pytest

from components import Stage
from game.picture import Board, Picture
from game.sound.cues import Cue, Mix
from game.sound.score import Layer
from game.ui.audio import Audio
from game.ui.audio.director import DUCKED

BOARD = Board((" ",), ((),), False)


@pytest.fixture
def audio(tmp_path):
    """With no sound thread behind it, so that its orders pile up."""
    audio = Audio(tmp_path.joinpath)
    audio._thread = "running"
    return audio


def orders(audio):
    return [audio._orders.get() for _ in range(audio._orders.qsize())]


def test_the_title_theme_gives_way_to_the_zones_and_is_ordered_once(audio):
    for _ in range(2):
        audio.menu()
    for theme in "", "", "wreck", "gone":
        audio.hear(Picture(BOARD, theme=theme))
    assert orders(audio) == [Mix(name, Layer.BASE) for name in ("title", "reef", "wreck", "reef")]


def test_a_theme_brings_its_own_music(audio, tmp_path):
    (tmp_path / "song.wav").touch()
    (tmp_path / "cave.toml").write_text('music = "song.wav"')
    audio.hear(Picture(BOARD, theme="cave.toml", stage=Stage.DYING))
    assert orders(audio) == [Mix(tmp_path / "song.wav")]


def test_a_pause_ducks_the_music_until_play_goes_on(audio):
    audio.hear(Picture(BOARD))
    audio.hush()
    audio.hush()
    audio.hear(Picture(BOARD, sounds=("fruit",)))
    playing = Mix("reef", Layer.BASE)
    assert orders(audio) == [playing, playing._replace(music_gain=DUCKED, hushed=True), playing, Cue("fruit")]


def test_muting_silences_both_and_orders_no_effect(audio):
    audio.muted = True
    audio.play("menu-select")
    assert orders(audio) == [Mix(music_gain=0, effects_gain=0)]


def test_each_slider_is_a_share_of_the_volume_and_goes_no_further_than_full(audio):
    audio.volume, audio.music_volume, audio.effects_volume = 25, -5, 900
    assert orders(audio)[-1] == Mix(music_gain=0, effects_gain=0.125)
    audio.music_volume = 25
    assert orders(audio) == [Mix(music_gain=0.125**2, effects_gain=0.125)]
