"""What a view in a window does before it must, and what it puts off."""

from dataclasses import replace

from components import UP
from game.ui.draw import GameView, Style
from game.ui.draw.painter import Painter
from tests.game.ui.draw.pictures import ghost, picture, player, showing
from tests.game.ui.draw.pixels import changed


def test_what_is_baked_ahead_looks_the_same_and_leaves_a_frame_nothing_to_bake(shoot, monkeypatch):
    first = picture(figures=(player(5, 3), ghost(2, 3)))
    later = replace(first, step=50, flee_left=300, figures=(player(5, 3, UP), ghost(2, 3, UP, edible=True)))
    view, added, add = GameView(Style()), [], Painter.add
    view.hud_visible = False
    view.show(first)
    monkeypatch.setattr("game.ui.draw.baker._TIME_IN_PLAY", 60)
    shoot(view)
    view._baker._running.result()
    monkeypatch.setattr(Painter, "add", lambda *given: added.append(given) or add(*given))
    view.show(later)
    ahead = shoot(view)
    assert not added
    assert not changed(ahead, shoot(showing(later, hud_visible=False)))


def test_a_hurried_hud_lags_by_two_steps_at_most(shoot, words):
    view, seen = showing(), []
    for step in range(1, 6):
        view.show(picture(step=step, hud=(f"line {step}",)))
        view.hurried = step > 1
        shoot(view, (900, 500))
        seen.append(f"line {step}" in words)
    assert seen == [True, False, False, True, False]
    shoot(view, (900, 500))
    assert "line 5" in words
