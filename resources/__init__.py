"""What no entity owns: the maze, the rules, the clock, the score, the events, the prefabs, the levels."""

from resources.catalog import Catalog, Prefab
from resources.events import Events
from resources.maze import Maze
from resources.navigation.finder import Finder, Query, Route
from resources.navigation.graph import Graph
from resources.pace import Pace
from resources.resources import Resources, arriving
from resources.rules import DIFFICULTIES, MAX_PLAYERS, Options, Rules

__all__ = [
    "DIFFICULTIES",
    "MAX_PLAYERS",
    "Catalog",
    "Events",
    "Finder",
    "Graph",
    "Maze",
    "Options",
    "Pace",
    "Prefab",
    "Query",
    "Resources",
    "Route",
    "Rules",
    "arriving",
]
