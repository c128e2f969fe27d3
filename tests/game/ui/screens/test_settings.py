from game.storage import Settings, Storage


def open_settings(ui):
    ui.title()
    ui.click("Settings")


def test_every_setting_is_changed_by_the_keyboard_and_saved(ui):
    open_settings(ui)
    ui.press("LEFT", "DOWN", "LEFT", "DOWN", "RIGHT", "DOWN", "DOWN", "DOWN", "ENTER", "DOWN", "ENTER")
    ui.press("DOWN", "LEFT", "DOWN", "LEFT", "LEFT", "DOWN", "LEFT", "DOWN", "ENTER")
    assert Storage().settings.current == Settings(
        difficulty="easy",
        speed=95,
        turn_memory=16,
        colour_blind=True,
        reduce_effects=True,
        volume=65,
        music_volume=90,
        effects_volume=95,
        muted=True,
    )
    assert (ui.window.audio.volume, ui.window.audio.muted) == (65, True)


def test_difficulty_and_turn_memory_reach_the_default_game(ui):
    ui.window.change(difficulty="hard", turn_memory=3)
    ui.title()
    ui.press("ENTER")
    options = ui.screen.run.setup.options
    assert (options.difficulty, options.turn_memory) == ("hard", 3)


def test_the_palette_can_be_changed_from_a_paused_game(ui):
    screen = ui.play()
    ui.press("ESCAPE")
    ui.click("Settings")
    ui.click("Colour-blind palette")
    ui.press("ESCAPE")
    assert (screen.dialog.title, screen.view.style.colour_blind) == ("Paused", True)


def test_the_mute_key_works_in_menus_and_the_screen_follows(ui):
    open_settings(ui)
    ui.press("M")
    ui.draw()
    assert (ui.widget("Mute").value, Storage().settings.current.muted) == (True, True)
