import pytest
from PIL import Image, ImageSequence

from game.errors import GameError
from game.ui.draw import Style, palette
from game.ui.draw.gif import export_gif
from tests.game.ui.draw.pictures import picture, player
from tests.game.ui.draw.pixels import changed, count

pytestmark = pytest.mark.usefixtures("shoot")
RUN = [picture(figures=(player(1 + step / 15, 3, moving=True),), step=step) for step in range(120)]
SIZE = (320, 240)


def test_a_gif_plays_its_range_at_the_games_speed_and_leaves_no_trail(tmp_path):
    progress = list(export_gif(RUN, tmp_path / "run.gif", start=30, end=90, size=SIZE))
    assert progress == sorted(progress) and progress[-1] == 1
    with Image.open(tmp_path / "run.gif") as gif:
        assert (gif.size, gif.info["loop"]) == (SIZE, 0)
        frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    assert sum(duration for _, duration in frames) == 1000
    yellow = [count(image, palette.colour("yellow", Style()), 40) for image, _ in frames]
    assert 0 < max(yellow) < 2 * min(yellow)
    assert changed(frames[0][0], frames[-1][0])
    assert not changed(*(image.crop((0, 0, 320, 40)) for image in (frames[0][0], frames[-1][0])))


def test_cancelling_leaves_the_old_file_and_nothing_else(tmp_path):
    out = tmp_path / "run.gif"
    out.write_text("GIF89a old")
    work = export_gif(RUN, out, size=SIZE)
    next(work), next(work)
    work.close()
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "GIF89a old")


@pytest.mark.parametrize(
    ("name", "start", "says"),
    [("run.gif", 500, "nothing to export"), ("no/run.gif", 0, "folder"), (".", 119, "it is a folder")],
)
def test_what_cannot_be_exported_is_said_plainly(tmp_path, name, start, says):
    with pytest.raises(GameError, match=says):
        list(export_gif(RUN, tmp_path / name, start=start, size=SIZE))
