import shutil
import subprocess
from string import ascii_uppercase, digits

import pytest

from game.ui.draw.text import fonts, typeset

ARABIC = "\u0645\u062a\u0627\u0647\u0629"


def test_every_display_letter_differs_and_all_digits_are_as_wide():
    letters = typeset.runs(ascii_uppercase.lower() + digits, "display")
    assert len({typeset.rendered(run, 20)[0].tobytes() for run in letters}) == 36
    assert len({typeset.width_of(digit, 20, "display") for digit in digits}) == 1


@pytest.mark.parametrize("name", ["A*", "my_mod", "Cat & mouse", "\u2605"])
def test_names_of_finders_and_mods_are_set_in_the_display_face(name):
    assert {run.font for run in typeset.runs(name, "display")} == {"display"}


def test_text_that_the_display_face_cannot_set_is_bold_and_keeps_its_case():
    assert typeset.runs("Café", "display") == typeset.runs("Café", "bold")


@pytest.mark.parametrize("text", ["word " * 40, "W" * 200, ARABIC * 30, "\u8ff7\u8def" * 50])
@pytest.mark.parametrize("face", ["body", "display"])
def test_cut_and_wrapped_text_fits(text, face):
    line = typeset.one_line(text, 16, face, 150)
    assert line.endswith("…") and 110 < typeset.width_of(line, 16, face) <= 152
    lines = typeset.wrapped(text, 16, 150, 99, face)
    assert max(typeset.width_of(line, 16, face) for line in lines) <= 152
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_arabic_is_set_as_one_run_in_a_font_of_the_system():
    if not (shutil.which("fc-list") and subprocess.run(["fc-list", ":lang=ar"], capture_output=True).stdout):
        pytest.skip("this system has no Arabic font")
    latin, arabic = typeset.runs(f"A{ARABIC} {ARABIC}", "body")
    assert latin.font == fonts.BODY_FILE != arabic.font
    images = {typeset.rendered(typeset.runs(letter, "body")[0], 20)[0].tobytes() for letter in ARABIC}
    assert len(images) == len(ARABIC)


def test_a_canvas_has_as_many_pixels_as_arcades_viewport_at_a_fractional_scale(window, monkeypatch):
    from game.ui.widgets import Canvas

    monkeypatch.setattr(window, "get_pixel_ratio", lambda: 1.25)  # 1366 wide makes 1707.5
    canvas = Canvas(window)
    assert canvas.area.width * canvas.scale == pytest.approx(1707)
