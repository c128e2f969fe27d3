"""The game's screens, one to a module. Each is imported only when it is first opened.

- `title`, with the bot's game in `attract`
- `levels`, with the `shelf` of levels and the `carousel` that shows them
- `play`, with the `run` that it shows, the players' `controls` and `pause`; then `game_over`
- `replay`, with its `timeline` and `export`
- `scores`, `settings`, `rebind`, `mods`, `how_to_play`, `about`
- `cast` draws the hero and the ghosts for several of them
"""
