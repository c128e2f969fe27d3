"""The game's screens, one to a module. `game.ui.navigation` names those that any screen can open.

- `title`, with the bot's game in `attract`
- `levels`, with the `level_list` and the `carousel` that shows it
- `play`, with the `run` that it shows, the players' `controls`, `pause`, `countdown` and `inspector`;
  then `game_over`
- `replay`, with its `timeline` and `export`
- `scores`, `settings`, `rebind`, `mods` with `mod_settings`, `how_to_play`, `about`
- `characters` draws the hero and the ghosts for several of them
"""
