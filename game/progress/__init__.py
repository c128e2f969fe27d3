"""What carries over from one game to the next, with no window. `game.storage.progress` is how it is kept.

- `stats`: what has happened in one game
- `achievements`, `bestiary`, `unlocks`: what there is to earn and to meet
- `voyage`: a pack as stages, and which of them are open
- `daily`, `twists`: the daily dive, its streak and its line to share
- `earnings`: what a game adds to the progress
"""
