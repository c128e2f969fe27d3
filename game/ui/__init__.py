"""Everything that needs Arcade. It shows the game and passes on what the player presses, and no more.

- `launch`: what the commands call
- `window`: the one window, with the settings, the sound and a stack of screens
- `screen`: what a screen is; `screens/` has the game's, and `editor/` the editor
- `router`: takes each key, click and pad button to the dialog, widget or screen that it is meant for
- `keys`, `gamepads`: what the keys are called, and the pads that are plugged in
- `widgets/`: buttons, lists, dialogs and the canvas that they paint on
- `draw/`, `audio/`: a `Picture` as pixels and as sound
"""
