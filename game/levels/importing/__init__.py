"""One importer for any grid.

text --splitting, finding--> CellGrid of cells --guessing--> a name for each kind of cell --converting--> Level

`tiled` makes a `CellGrid` from a Tiled map, and `completing` adds the player, ghosts and dots that a level lacks.
"""
