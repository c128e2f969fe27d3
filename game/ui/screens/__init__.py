"""The game's screens, one to a module. `game.ui.navigation` names those that any screen can open.

- `title`, with its `cards`, and the `showcase` in which bots play an `attract` game
- `voyage_map`, with its `map_art` and `stage_panel`; `daily`; `seats`, for haunt
- `levels`, with the `level_list` and the `carousel` that shows it
- `play`, with the `run` that it shows, the players' `controls`, `pause`, `countdown`, `inspector` and
  `announcements`; then `game_over` or `stage_result`, which derive from `result_screen`
- `logbook/`
- `replay`, with its `timeline`, `replay_xray` and `export`
- `scores`, `settings`, `rebind`, `mods` with `mod_settings`, `how_to_play`, `about`
- `characters` draws the ghosts for several of them, and `wording` writes their numbers
"""
