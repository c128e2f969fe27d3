"""The label and the line of help that a form shows for each rule, field and setting."""

from typing import Final

_SPEED: Final = "in percent. 80, 90, 100 gives one for each round."
RULE_LABELS: Final = {
    "lives": ("Lives", "The current one included."),
    "rounds": ("Rounds to win", "Leave it empty for a game that goes on until it is lost."),
    "extra_life": (
        "Extra life at",
        "The score that earns one more life, or several: 10000, 50000. 0 for none.",
    ),
    "player_speed": ("Player's speed", f"The player's speed, {_SPEED}"),
    "hunt_speed": ("Hunting speed", f"The player's speed while ghosts flee, {_SPEED}"),
    "ghost_speed": ("Ghosts' speed", f"The ghosts' speed, {_SPEED}"),
    "flee_speed": ("Fleeing speed", f"An edible ghost's speed, {_SPEED}"),
    "tunnel_speed": ("Tunnel speed", f"A ghost's speed in a tunnel, {_SPEED}"),
    "flee_seconds": ("Seconds edible", "After a power pellet. inf is the rest of the round."),
    "finder": ("Ghosts' finder", "How ghosts choose their routes, unless one has a finder of its own."),
    "personality": ("Personality", "For each ghost that has none of its own."),
    "scatter": ("Scatter", "Ghosts break off the chase now and then."),
    "ghosts_return": ("Ghosts return", "Eaten ghosts come back."),
    "ghosts_reverse": ("Ghosts turn back", "Ghosts may turn back at will."),
    "wrap": ("Tunnels", "Gaps on opposite edges are joined."),
    "rush": ("Final rush", "Chasers speed up when few dots are left."),
    "eating_slows": ("Eating slows", "The player is a little slower while eating."),
    "catch_pause": ("Catch pause", "Ticks for which play freezes when a ghost is eaten. A second has 60."),
    "catch_seconds": ("Seconds a catch", "Added to the time for which ghosts are edible, by each one eaten."),
    "pack": ("Pack", "A* ghosts hunt together, more of them as rounds and difficulty rise."),
    "streak": ("Streak bonus", "Dots eaten without a break pay more."),
    "clear_bonus": ("Speed bonus", "A quick clear pays for the time saved."),
    "mode": ("Mode", "The way to play."),
    "theme": ("Theme", "The look and the music."),
}
SECTIONS: Final = {
    "Speeds": ("player_speed", "hunt_speed", "ghost_speed", "flee_speed", "tunnel_speed", "eating_slows"),
    "Ghosts": (
        "finder", "personality", "flee_seconds", "scatter", "ghosts_return", "ghosts_reverse", "rush",
        "catch_pause", "catch_seconds", "pack",
    ),
}  # fmt: skip
"""Any other rule is on the first page, and is described by its own source if not above."""
FIELD_LABELS: Final = {
    "Ghost.personality": ("Personality", "What it aims for. In turn assigns one, unless the rules name one."),
    "Ghost.finder": ("Finder", "How it chooses its route. The default is the one in the level's rules."),
    "Player.safe_until": ("Safe until", "The tick until which it cannot be caught. A second has 60."),
    "Collectible.tag": (
        "Counts as",
        "dot or pellet must be eaten to win; pellet or cherry frightens ghosts.",
    ),
    "Collectible.points": ("Points", "What eating it scores."),
    "Temper.corner": ("Corner", "0 top right, 1 top left, 2 bottom right, 3 bottom left."),
    "Mover.boost": ("Speed boost", "In percent of its usual speed."),
    "Mover.doors": ("Crosses doors", "It may go through doors."),
    "Mover.walls": ("Crosses walls", "It may go through walls."),
    "Mover.coasts": ("Keeps going", "Once moving, it goes straight on until told to turn."),
    "Mover.corners": ("Cuts corners", "It reverses at once, and may turn a little early or late."),
    "Mover.held_until": ("Waits until", "The tick until which it stays put. A second has 60."),
    "Mover.turn": ("First turn", "The way in which it sets off."),
    "Look.shape": ("Shape", "How it is drawn."),
    "Look.colour": ("Colour", "How it is drawn."),
    "Look.image": ("Image", "A picture in place of the shape: a file beside the level, or mod:file.png."),
}
"""A mod's fields are described by their own source instead."""
SETTING_LABELS: Final = {
    "voyage.goal": (
        "Goal",
        "What wins the stage. Clear: eat every dot. Survive: last some seconds. Escape: reach an exit. "
        "Catch: eat some ghosts. Lead: bring every fry to a nest. Boss: beat the boss.",
    ),
    "voyage.amount": (
        "Seconds or ghosts",
        "The seconds to survive, or the ghosts to catch. 0 gives 60 seconds, or one catch for each ghost.",
    ),
    "voyage.hint": ("Hint", "One line of advice for the player."),
    "voyage.target": (
        "Challenge's target",
        "In seconds for Time and in points for Score; otherwise how many pearls, dots, ghosts, fry, "
        "pellets or sleepers. 0 gives the usual number.",
    ),
    "voyage.lamp": (
        "Lamp, in tiles",
        "The maze is dark beyond this many tiles from a player. 0 leaves it lit.",
    ),
}
"""Any other setting is described by its own source."""
