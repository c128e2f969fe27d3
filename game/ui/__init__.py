"""Everything that needs Arcade. It shows the game and passes on what the player presses, and no more.

Each line imports only from those below it.

- `launch`: what the commands call
- `navigation`: the screens that can be opened by name
- `editor/`: the level editor
- `screens/`: the game's screens
- `screen`: what they have in common
- `window`: the one window, with the settings, the sound and a stack of screens
- `router`: takes each key, click and pad button to the dialog, widget or screen that it is meant for
- `base_screen`: the hooks that the window and the router call
- `keys`, `bindings`: what the keys are called, and what each does
- `sprite_layer`: the sprites that screens show
- `gamepads`, `mod_list`: the pads that are plugged in, and the mods in use
- `desktop/`: all that differs between Linux, Windows and macOS
- `widgets/`: buttons, lists, dialogs and the canvas that they paint on
- `draw/`, `audio/`: a `Picture` as pixels and as sound
"""
