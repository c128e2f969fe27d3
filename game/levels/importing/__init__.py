"""One importer for any grid.

text --splitting, finding--> CellGrid --declared, walls, guessing--> each cell's name --converting--> Level

`reading` is the way in. `tiled` makes a `CellGrid` of a Tiled map, and `completing` adds the player, ghosts
and dots that a level lacks.
"""
