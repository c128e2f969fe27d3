"""One importer for any grid.

text --splitting, finding--> CellGrid --walls, guessing--> a name for each cell --converting--> Level

`reading` is the way in. `tiled` makes a `CellGrid` of a Tiled map, and `completing` adds the player, ghosts
and dots that a level lacks.
"""
