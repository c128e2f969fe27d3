"""All that differs between Linux, Windows and macOS. No screen needs to know which one it is on.

- `window`: an Arcade window that behaves alike on all three
- `events`: turns each system's key, text, mouse and focus events into one form
- `pacing`: when to draw the next frame
- `base`: the calls that go past pyglet, which `x11`, `windows` and `macos` implement
- `startup`: importing Arcade where pyglet cannot read gamepads
"""
