"""What is shown round and over the maze.

`layout` shares out the window. `readings` lists what there is to say, and `panel` sets it out. `banner`,
`minimap` and `xray_panel` come and go.
"""
