from random import Random

import pytest

from game.editor import files
from game.levels import parse_toml
from game.levels.write import to_toml
from tests.game.editor.workshop import TRAPS
from tests.game.ui.driver import symbol

KEYS = [
    *"BELRFIDMVNKZYSOAQHUTCXP",
    *(f"KEY_{digit}" for digit in range(10)),
    *(f"F{number}" for number in range(1, 9)),
    *["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "ESCAPE", "TAB"] * 4,
    *(
        "SPACE",
        "DELETE",
        "BACKSPACE",
        "EQUAL",
        "MINUS",
        "BRACKETLEFT",
        "BRACKETRIGHT",
        "HOME",
        "END",
        "PAGEDOWN",
    ),
]


def act(artist, rng):
    def point():
        return rng.uniform(-20, artist.window.width + 20), rng.uniform(-20, artist.window.height + 20)

    modifiers = rng.choice([0, 0, 0, 0, symbol("MOD_CTRL"), symbol("MOD_SHIFT")])
    button, roll = rng.choice([1, 1, 1, 2, 4]), rng.random()
    if roll < 0.42:
        artist.press(rng.choice(KEYS), modifiers=modifiers)
    elif roll < 0.45:
        rng.choice([artist.down, artist.up])(rng.choice(KEYS))
    elif roll < 0.55 and artist.menu.widgets:
        box = rng.choice(artist.menu.widgets).box
        artist.click_at(box.centre_x, box.centre_y)
    elif roll < 0.85:
        artist.send("on_mouse_press", *point(), button, modifiers)
        for _ in range(rng.randrange(3)):
            artist.send("on_mouse_drag", *point(), 1, 1, button, modifiers)
        if rng.random() < 0.8:
            artist.send("on_mouse_release", *point(), button, modifiers)
    elif roll < 0.9:
        artist.send("on_mouse_motion", *point(), 1, 1)
        artist.send("on_mouse_scroll", *point(), 0, rng.randint(-4, 4))
    elif roll < 0.91 and not artist.window.fullscreen:
        artist.resize(rng.randint(640, 1000), rng.randint(400, 700))
    elif roll < 0.92:
        artist.send("on_deactivate")
    elif roll < 0.95:
        artist.draw()
    else:
        artist.wait(4, rate=10)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_clicks_and_resizes_break_nothing(artist, quits, tmp_path, monkeypatch, home, seed):
    real = files.real  # whatever folder the monkey asks for, it stays in its own
    monkeypatch.setattr(files, "real", lambda path: real(path if real(path).is_relative_to(home) else home))
    (mod := tmp_path / "traps.py").write_text(TRAPS)
    artist.restart([mod])
    artist.resize(800, 500)
    rng, levels = Random(seed), set()
    artist.edit()
    for _ in range(600):
        if artist.editor not in artist.window.screens:
            artist.edit()
        act(artist, rng)
        levels.add(artist.level.rows)
    assert len(levels) > 10
    assert parse_toml(to_toml(artist.level)) == artist.level
