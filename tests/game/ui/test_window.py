import pytest

from game.errors import GameError
from game.storage import Storage


@pytest.mark.parametrize("desktop", [(800, 600), (1366, 768), (1080, 1920), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("remembered", [None, (5000, 3000), (1, 1)])
def test_the_first_window_fits_the_desktop_and_is_not_tiny(window, desktop, remembered):
    from game.ui.desktop.window import first_size

    width, height = first_size(remembered, desktop)
    assert 640 <= width <= desktop[0]
    assert 400 <= height < desktop[1]


def test_the_window_has_an_icon(ui, monkeypatch):
    icons = []
    monkeypatch.setattr(ui.window, "set_icon", lambda *images: icons.extend(images))
    ui.press("F11")  # which makes a new window
    ui.wait(1)
    assert [icon.width for icon in icons] == [32, 64]


def test_the_size_is_remembered(ui):
    from game.ui.desktop.window import first_size

    ui.resize(900, 700)
    ui.send("on_close")
    assert first_size(Storage().settings.current.window_size, (1920, 1080)) == (900, 700)


def test_f11_fills_the_screen_and_the_windowed_size_is_kept(ui):
    ui.title()
    ui.resize(1000, 600)
    ui.press("F11")
    ui.wait(1)
    assert (ui.window.fullscreen, ui.window.size) == (True, (1920, 1080))
    assert "Voyage" in ui.read()
    saved = Storage().settings.current
    assert (saved.fullscreen, saved.window_size) == (True, (1000, 600))
    ui.press("F11")
    ui.wait(1)
    assert (ui.window.fullscreen, ui.window.size) == (False, (1000, 600))


def test_a_screen_under_others_can_delay_closing(ui):
    from game.ui.screen import Screen
    from game.ui.widgets import Dialog

    class Unsaved(Screen):
        def may_close(self):
            self.open(Dialog("Really?", buttons={"Yes": self.window.quit, "No": None}))
            return False

    ui.window.push(Unsaved(ui.window))
    ui.play()
    ui.send("on_close")
    assert (ui.showing, ui.screen.dialog.title) == ("Unsaved", "Really?")
    ui.click("Yes")
    assert ui.window.screens == []


def test_an_error_of_ours_becomes_one_dialog(ui):
    from game.ui.screen import Screen

    class Failing(Screen):
        def update(self, seconds):
            raise GameError("<b>No</b> good.")

    ui.window.push(Failing(ui.window))
    ui.wait(3)
    assert "<b>No</b> good." in ui.read()
    assert len(ui.screen.dialogs) == 1
